package dev.deuce.simulator.cli.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--seed 9007199254740993 --key 7",
                "--inputs zeros --target 40",
                "--no-whitening --noise 0.01 --round-cap 99"
            })
    void compareAndReportWriteTheSamePageWhoseCommandRepeatsTheRun(String options) throws IOException {
        Path direct = folder.resolve("direct.html");
        Path later = folder.resolve("later.html");
        Run run = Run.of(
                words("compare --bits 40:30 --trials 20 --format json " + options, "--report", direct.toString()));
        Path saved = Files.writeString(folder.resolve("saved.json"), run.out());

        assertThat(Run.of("report", saved.toString(), "--out", later.toString()).status())
                .isZero();
        assertThat(later).hasSameBinaryContentAs(direct);

        Matcher command = Pattern.compile("\"command\":\"\\./deuce ([^\"]+)\"").matcher(Files.readString(later));
        assertThat(command.find()).isTrue();
        assertThat(Run.of(words(command.group(1), "--format", "json")).out()).isEqualTo(run.out());
    }

    @Test
    void aBadPathIsRefusedBeforeTheRun() {
        Run run = Run.of(
                "compare",
                "--trials",
                "1000000000",
                "--report",
                folder.resolve("no/report.html").toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("there is no folder");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void noInputIsOverwritten() throws IOException {
        String input = Files.copy(Jvm.ROOT.resolve("docs/channels/rps.yaml"), folder.resolve("input"))
                .toString();
        String link = Files.createSymbolicLink(folder.resolve("link.html"), Path.of(input))
                .toString();
        for (Run run : List.of(
                Run.of("compare", "--channel", input, "--report", link),
                Run.of("compare", "--plugin", input, "--report", input),
                Run.of("report", input, "--out", link),
                Run.of("report", folder.toString(), "--out", link),
                Run.of(
                        "report",
                        folder.toString(),
                        "--out",
                        folder.resolve("results").toString()))) {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("which this run reads");
        }
        assertThat(Path.of(input)).hasSameBinaryContentAs(Jvm.ROOT.resolve("docs/channels/rps.yaml"));
    }

    @Test
    void onlyAPageIsReplaced() throws IOException {
        Path other = Files.writeString(folder.resolve("channel"), "precious");
        Run run = Run.of("compare", "--bits", "9", "--report", other.toString());
        assertThat(run.err()).contains("not a .html file");
        assertThat(other).hasContent("precious");
    }

    @Test
    void anEarlierReportOutlastsBadInput() throws IOException {
        Path page = Files.writeString(folder.resolve("report.html"), "earlier");
        Path limits = Files.writeString(
                folder.resolve("limits.json"),
                Run.of("limits", "--bits", "9", "--format", "json").out());
        Map<Path, String> causes = Map.of(
                limits,
                "not the output of 'deuce compare",
                folder,
                "not the folder of a sweep",
                folder.resolve("gone"),
                "gone");
        causes.forEach((source, cause) -> {
            Run run = Run.of("report", source.toString(), "--out", page.toString());
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains(cause);
        });
        Run declined =
                Run.of("compare", "--channel", "rps:lead=3", "--codings", "guarded", "--report", page.toString());
        assertThat(declined.err()).contains("Did not write");
        assertThat(page).hasContent("earlier");
    }

    private static String[] words(String line, String... more) {
        return Stream.concat(Stream.of(line.split(" ")), Stream.of(more)).toArray(String[]::new);
    }
}
