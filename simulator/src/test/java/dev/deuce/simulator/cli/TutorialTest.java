package dev.deuce.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows {@code docs/own-coding.md} from an empty folder, with the page's own source and commands. */
@Tag("slow")
class TutorialTest {
    private static final Pattern BLOCK = Pattern.compile("```(\\w+)\\n(.*?)```", Pattern.DOTALL);

    @TempDir
    Path folder;

    @Test
    void theCommandsPrintWhatThePageShows() throws IOException {
        String page = Files.readString(Jvm.ROOT.resolve("docs/own-coding.md")).replace("\r\n", "\n");
        List<String> commands = new ArrayList<>();
        String printed = "";
        for (MatchResult block : BLOCK.matcher(page.substring(0, page.indexOf("\n## Test it")))
                .results()
                .toList()) {
            switch (block.group(1)) {
                case "java" -> Files.writeString(folder.resolve("Quarter.java"), block.group(2));
                case "text" ->
                    assertThat(printed.lines())
                            .containsSubsequence(block.group(2).lines().toList());
                default -> {
                    for (String line : block.group(2).lines().toList()) {
                        printed = run(List.of(line.replace("\"", "").split(" ")), commands);
                    }
                }
            }
        }
        assertThat(commands).contains("compare", "worst-case", "tail");
    }

    private String run(List<String> line, List<String> commands) throws IOException {
        List<String> words = line.stream().skip(1).map(this::located).toList();
        switch (line.get(0)) {
            case "mkdir" -> Files.createDirectories(Path.of(words.get(1)));
            case "echo" -> Files.writeString(Path.of(words.get(2)), words.get(0) + "\n");
            case "javac", "jar" -> PluginJars.tool(line.get(0), words);
            case "$DEUCE/deuce" -> {
                Run run = Run.of(words.toArray(String[]::new));
                assertThat(run.status()).as("%s: %s", line, run).isZero();
                commands.add(words.get(0));
                return run.out();
            }
            default -> assertThat(line.get(0)).startsWith("DEUCE=");
        }
        return "";
    }

    /** The tests cannot change their working folder, and run before the jar is built. */
    private String located(String word) {
        if (word.equals("$DEUCE/simulator/target/deuce.jar")) {
            return Jvm.CLASS_PATH;
        }
        return word.matches("classes.*|.*\\.(java|jar)") ? folder.resolve(word).toString() : word;
    }
}
