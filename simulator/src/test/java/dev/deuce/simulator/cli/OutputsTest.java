package dev.deuce.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.Jvm;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What holds for the files of every command. In a command line, {@code @} stands for the test's folder. */
@DisabledOnOs(OS.WINDOWS)
class OutputsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeInputs() throws IOException {
        Files.copy(Jvm.ROOT.resolve("docs/channels/rps.yaml"), folder.resolve("channel"));
        Files.writeString(folder.resolve("grid"), "{channels: channel, codings: ternary, bits: 4, trials: 2}");
        Files.writeString(folder.resolve("message"), "hello");
        Files.writeString(folder.resolve("test"), "1 1\n0\n1\n");
        Files.createDirectory(folder.resolve("out"));
    }

    @Test
    @Tag("slow")
    void aFullDiskKeepsBothEarlierMessages() throws Exception {
        Path small = Files.writeString(folder.resolve("out/received-by-a"), "earlier a");
        Path large = Files.writeString(folder.resolve("out/received-by-b"), "earlier b");
        Files.write(folder.resolve("message"), new byte[3000]);
        ProcessBuilder builder = Jvm.command(List.of(), List.of("-XX:-UsePerfData", Main.class.getName()));
        builder.command().addAll(0, List.of("sh", "-c", "ulimit -f 1; exec \"$@\"", "sh"));
        builder.command().addAll(List.of(words("exchange --coding ternary --a-file @/message --b 1 --out @/out")));

        Process process = builder.redirectErrorStream(true).start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("cannot write " + large);
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(small).hasContent("earlier a");
        assertThat(large).hasContent("earlier b");
        assertThat(folder.resolve("out").toFile().list()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "exchange --a 1 --b 0 --out @/out, out/received-by-b",
        "worst-case --coding ternary --bits 2 --save-test @/slow.txt, slow.txt",
        "judge --bits 2 --save-test @/test.in -- true, test.in",
        "judge --bits 2 --transcript @/moves.csv -- true, moves.csv",
        "compare --codings ternary --bits 4 --trials 2 --report @/page.html, page.html",
        "sweep @/grid --out @/out, out/results.csv"
    })
    void aReplacedFileKeepsItsPermissions(String command, String output) throws IOException {
        Run.of(words(command));
        Path file = Files.writeString(folder.resolve(output), "earlier");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw--w----"));

        Run.of(words(command));

        assertThat(file).content().doesNotContain("earlier");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw--w----");
    }

    @ParameterizedTest
    @CsvSource({
        "exchange --channel @/channel --a 1 --b 0 --out @/out, out/received-by-a, channel",
        "exchange --a-file @/message --b 0 --out @/out, out/received-by-b, message",
        "worst-case --channel @/channel --bits 2 --save-test @/slow.txt, slow.txt, channel",
        "judge --test @/test --transcript @/moves.csv -- true, moves.csv, test",
        "sweep @/grid --out @/out, out/results.csv, grid",
        "sweep @/grid --out @/out, out/results.csv, channel"
    })
    void aLinkToAnInputIsRefused(String command, String output, String input) throws IOException {
        String earlier = Files.readString(folder.resolve(input));
        if (command.startsWith("sweep")) {
            Run.of(words(command));
            Files.delete(folder.resolve(output));
        }
        Files.createSymbolicLink(folder.resolve(output), folder.resolve(input));

        assertRefused(command, "would overwrite " + folder.resolve(input));
        assertThat(folder.resolve(input)).hasContent(earlier);
    }

    @Test
    void aPluginIsAnInput() throws IOException {
        Path jar = Path.of(new PluginJars(folder, Map.of("Mine", "")).jar("Mine"));
        Files.move(jar, folder.resolve("out/received-by-a"));
        Path services = folder.resolve("classes/" + PluginJars.SERVICES);
        Files.createDirectories(services.getParent());
        Files.writeString(services, "Mine");
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("classes"));

        assertRefused("exchange --plugin @/out/received-by-a --a 1 --b 0 --out @/out", "would overwrite");
        assertRefused(
                "worst-case --plugin @/out/received-by-a --bits 2 --save-test @/out/received-by-a", "would overwrite");
        assertRefused("worst-case --plugin @/link --bits 2 --save-test " + services, "would overwrite a part of");
        Files.writeString(folder.resolve("grid"), "{channels: rps, codings: mine, bits: 4, trials: 2}");
        assertRefused("sweep @/grid --plugin @/classes --out @/link/new/sweep", "inside the plug-in");
    }

    @Test
    void twoOutputsAreNeverOneFile() throws IOException {
        Files.createSymbolicLink(folder.resolve("out/received-by-a"), Path.of("received-by-b"));
        assertRefused("exchange --a 1 --b 0 --out @/out", "would overwrite");
    }

    @ParameterizedTest
    @CsvSource({
        "report @/out --out, fig.svg, Save SVG",
        "compare --bits 4 --report, fig.PDF, Print makes a PDF",
        "compare --bits 4 --report, table.csv, --format json or csv",
        "worst-case --bits 2 --save-test, slow.json, end its name in .txt",
        "judge --bits 2 --save-test, test.zip, end its name in .txt",
        "judge --bits 2 --transcript, moves.json, end its name in .csv",
        "exchange --a 1 --b 0 --out, photo.jpg, a folder of files",
        "sweep @/grid --out, table.csv, a folder of files"
    })
    void aNameThatPromisesAnotherFormatIsRefused(String command, String name, String advice) {
        assertRefused(command + " @/" + name + (command.startsWith("judge") ? " -- true" : ""), advice);
        assertThat(folder.resolve(name)).doesNotExist();
    }

    private void assertRefused(String command, String cause) {
        Run run = Run.of(words(command));
        assertThat(run.err()).contains(cause);
        assertThat(run.status()).isEqualTo(2);
    }

    private String[] words(String command) {
        return Stream.of(command.split(" "))
                .map(word -> word.replace("@", folder.toString()))
                .toArray(String[]::new);
    }
}
