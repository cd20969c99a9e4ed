package dev.deuce.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.Jvm;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Outputs that are no ordinary files, and runs that end early. */
@Timeout(120)
@Tag("slow")
class DevicesTest {
    private Path folder;
    private Path input;
    private String sequence;

    @BeforeEach
    void encode(@TempDir Path temporary) throws IOException {
        folder = temporary;
        input = Files.writeString(folder.resolve("input"), "some text");
        sequence = Run.of(arguments("encode", input, "-")).out();
    }

    private static String[] arguments(String command, Object in, Object out) {
        String[] all = {command, in.toString(), "--channel", "dna:run=3", "--out", out.toString(), "--block", "none"};
        // Only one sequence is written while the input is still read, and is lost by a cut.
        return command.equals("encode") ? all : Arrays.copyOf(all, all.length - 2);
    }

    private static ProcessBuilder deuce(String... arguments) {
        List<String> words = new ArrayList<>(List.of(Main.class.getName()));
        words.addAll(List.of(arguments));
        return Jvm.command(List.of(), words).redirectError(Redirect.DISCARD);
    }

    /** It starts to read the pipe, and copies what comes into a file. */
    private Process reader(Path pipe, Path copy) throws Exception {
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        return new ProcessBuilder("cat", pipe.toString())
                .redirectOutput(copy.toFile())
                .start();
    }

    private List<Path> drafts() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().startsWith(".deuce-"))
                    .toList();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/dev/stdout", "/dev/fd/1"})
    void standardOutputAppendsToALog(String name) throws Exception {
        Path log = Files.writeString(folder.resolve("log"), "earlier\n");
        Process run = deuce(arguments("encode", input, name))
                .redirectOutput(Redirect.appendTo(log.toFile()))
                .start();
        assertThat(run.waitFor()).isZero();
        assertThat(Files.readString(log)).isEqualTo("earlier\n" + sequence);
    }

    @Test
    void aDescriptorThatIsOpenOnlyForReadingIsRefused() throws Exception {
        Path data = Files.writeString(folder.resolve("data"), "kept");
        Process run = deuce(arguments("encode", input, "/dev/fd/0"))
                .redirectInput(data.toFile())
                .start();
        assertThat(run.waitFor()).isEqualTo(2);
        assertThat(data).hasContent("kept");
    }

    @Test
    void aPipeIsWrittenToAndGetsOnlyAFileThatMatchesItsDigest() throws Exception {
        Path pipe = folder.resolve("pipe");
        Path copy = folder.resolve("copy");
        Path sound = Files.writeString(folder.resolve("sound"), sequence);
        Path cut = Files.writeString(folder.resolve("cut"), sequence.substring(0, sequence.length() - 20));
        Process reader = reader(pipe, copy);
        try {
            assertThat(Run.of(arguments("decode", cut, pipe)).status()).isOne();
            assertThat(Run.of(arguments("decode", sound, pipe)).status()).isZero();
            assertThat(reader.waitFor()).isZero();
        } finally {
            reader.destroyForcibly();
        }
        assertThat(copy).hasContent("some text");
        assertThat(Files.isRegularFile(pipe)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 5_000_000})
    void encodeEndsWithoutASummaryOnceItsReaderHasLeft(int bytes) throws IOException {
        InputStream in = new ByteArrayInputStream(new byte[bytes]);
        Writer gone = Writer.nullWriter();
        gone.close();
        StringWriter err = new StringWriter();

        int status = Main.run(
                in,
                OutputStream.nullOutputStream(),
                new PrintWriter(gone),
                new PrintWriter(err),
                arguments("encode", "-", "-"));

        assertThat(status).isEqualTo(2);
        assertThat(err.toString()).contains("standard output").doesNotContain("Wrote");
        assertThat(bytes - in.available()).isLessThan(1_000_000);
    }

    @Test
    void theNextRunRemovesTheDraftOfAKilledOneButNotThatOfALiveOne() throws Exception {
        Path out = folder.resolve("out.txt");
        Process waiting = deuce(arguments("encode", "-", out)).start();
        try {
            while (drafts().isEmpty()) {
                Thread.sleep(20);
            }
            assertThat(Run.of(arguments("encode", input, out)).status()).isZero();
            assertThat(drafts()).hasSize(1);
        } finally {
            waiting.toHandle().destroyForcibly();
            waiting.waitFor();
        }
        String name = drafts().get(0).getFileName().toString();
        Path ofAnotherMachine = Files.createFile(folder.resolve(name.replaceFirst("-\\w{12}-", "-000000000000-")));

        assertThat(Run.of(arguments("encode", input, out)).status()).isZero();

        assertThat(drafts()).containsExactly(ofAnotherMachine);
        assertThat(Files.readString(out)).isEqualTo(sequence);
    }
}
