package dev.deuce.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.Codings;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeuceCommandTest {
    static Set<String> commands() {
        return new DeuceCommand(InputStream.nullInputStream(), OutputStream.nullOutputStream(), Codings::installed)
                .parser()
                .getSubcommands()
                .keySet();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void helpHasAnExampleOfItsOwn(String command) {
        assertThat(Run.of(command, "--help").out()).containsPattern("(?s)Example.*deuce " + command);
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "json", "csv"})
    void codingsListsEveryCoding(String format) {
        assertThat(Run.of("codings", "--format", format).out())
                .contains(Codings.installed().names());
    }

    @Test
    void lostOutputIsNoSuccess() {
        PrintWriter closed = new PrintWriter(java.io.Writer.nullWriter());
        closed.close();
        assertThat(Main.run(
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        closed,
                        new PrintWriter(java.io.Writer.nullWriter()),
                        "codings"))
                .isEqualTo(2);
    }
}
