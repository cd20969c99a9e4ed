package dev.deuce.simulator.cli.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoreCommandsTest {
    private static final String DNA = " --channel dna:run=3,window=10,gc=40-60";

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheLicence() throws IOException {
        Files.copy(Jvm.ROOT.resolve("LICENSE"), folder.resolve("LICENSE"));
    }

    @Test
    @Tag("slow")
    void theWalkThroughsPrintWhatThePageShows() throws Exception {
        Files.copy(
                Jvm.ROOT.resolve("docs/constraints/dc-free-2-10.yaml"),
                Files.createDirectories(folder.resolve("docs/constraints")).resolve("dc-free-2-10.yaml"));
        List<MatchResult> walks = Pattern.compile("```sh\\n(.*?)```\\s*```text\\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Jvm.ROOT.resolve("docs/dna.md"))
                        + Files.readString(Jvm.ROOT.resolve("docs/constraints.md")))
                .results()
                .toList();
        assertThat(walks).hasSize(2);
        for (MatchResult walk : walks) {
            StringBuilder printed = new StringBuilder();
            for (String line : walk.group(1).lines().toList()) {
                if (line.startsWith("./deuce ")) {
                    printed.append(run(line.substring("./deuce ".length())).out());
                } else {
                    Process shell = new ProcessBuilder("sh", "-c", line)
                            .directory(folder.toFile())
                            .start();
                    assertThat(shell.waitFor()).as(line).isZero();
                }
            }
            assertThat(printed.toString().replace(folder + "/", "")).isEqualToNormalizingNewlines(walk.group(2));
        }
    }

    @Test
    void jsonCountsWhatWasWrittenLostAndRepaired() throws IOException {
        JsonNode encoded = json("encode LICENSE --block 200 --redundancy 10 --out blocks.txt" + DNA);
        List<String> blocks = Files.readAllLines(folder.resolve("blocks.txt"));
        assertThat(blocks).hasSize(encoded.get("blocks").asInt()).allMatch(block -> block.matches("[ACGT]{200}"));
        assertThat(encoded.get("symbols").asInt()).isEqualTo(200 * blocks.size());
        assertThat(encoded.get("bitsPerSymbol").asDouble())
                .isEqualTo(8.0 * Files.size(folder.resolve("LICENSE")) / (200 * blocks.size()));

        List<String> reads = new ArrayList<>(blocks);
        reads.set(50, "a foreign line");
        reads.set(51, blocks.get(51).substring(60));
        reads.remove(blocks.size() - 1);
        Files.write(folder.resolve("reads.txt"), reads);
        JsonNode decoded = json("decode reads.txt --out restored.txt" + DNA);

        assertThat(List.of("blocks", "reads", "damaged", "clusters", "rebuilt", "missing", "repaired"))
                .map(key -> decoded.get(key).asInt())
                .containsExactly(blocks.size(), blocks.size() - 1, 2, 1, 0, 3, 2);
        assertThat(folder.resolve("restored.txt")).hasSameBinaryContentAs(folder.resolve("LICENSE"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    --block none               | (?s).{500}$            | dna:run=3,window=10,gc=40-60 | cut
                    --block none               | (?<=^.{9000}).         | dna:run=3,window=10,gc=40-60 | damaged
                    --block none               | ^                      | dna:run=3                    | another constraint
                    --redundancy 0 --block 200 | (?s)(?<=^.{603}).{402} | dna:run=3,window=10,gc=40-60 | Missing: 4-5
                    --block 200                | (?s).+                 | dna:run=3,window=10,gc=40-60 | no symbols
                    """)
    void whatCannotBeRestoredLeavesTheOutputAlone(String options, String lost, String constraint, String reason)
            throws IOException {
        run("encode LICENSE --out symbols.txt" + DNA + " " + options);
        Path symbols = folder.resolve("symbols.txt");
        Files.writeString(symbols, Files.readString(symbols).replaceFirst(lost, ""));
        Path kept = Files.writeString(folder.resolve("kept.txt"), "as it was");

        for (String out : List.of("kept.txt", "new.txt")) {
            Run run = run("decode symbols.txt --channel " + constraint + " --out " + out);
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains(reason);
        }
        assertThat(kept).hasContent("as it was");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("LICENSE", "symbols.txt", "kept.txt");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    LICENSE --channel dna:run=3 --out x.txt --redundancy 10 --block none | needs --block
                    LICENSE --channel dna:run=3 --out x.txt --block 99 --redundancy ten  | a percentage
                    LICENSE --channel dna:run=3 --out x.txt --block 8                    | least
                    LICENSE --channel dna:run=3 --out x.txt --repair 99                  | the repair may be from 0 to 82 percent
                    LICENSE --channel dna:run=3 --out x.txt --flanks ACGT,ACNT           | not in the alphabet ACGT
                    LICENSE --channel dna:run=3 --out x.txt --flanks ACGT                | a comma
                    LICENSE --channel dna:run=3 --out x.txt --block many                 | a number of symbols or none
                    LICENSE --channel rps --out x.txt                                    | only A moves
                    LICENSE --channel dna:window=10,gc=41-49 --out x.txt                 | 41
                    absent.txt --channel dna:run=3 --out x.txt                           | no such file
                    LICENSE --channel dna:run=3 --out LICENSE                            | --out
                    """)
    void aMistakeIsNamedAndNothingIsWritten(String arguments, String cause) {
        Run run = run("encode " + arguments);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(folder.toFile().list()).containsExactly("LICENSE");
    }

    @Test
    void byDefaultDnaSurvivesTheLossOfItsFirstBlocks() throws IOException {
        JsonNode encoded = json("encode LICENSE --channel dna:run=3 --out pool.txt");
        List<String> blocks = Files.readAllLines(folder.resolve("pool.txt"));
        int parity = encoded.get("parityBlocks").asInt();
        Files.write(folder.resolve("pool.txt"), blocks.subList(parity, blocks.size()));

        Run decoded = run(encoded.get("decodeCommand")
                .asText()
                .replace("./deuce ", "")
                .replace("restored-LICENSE", "restored.txt"));

        assertThat(blocks).allMatch(block -> block.length() == 150);
        assertThat(encoded.get("payloadBits").asInt()).isEqualTo(240);
        assertThat(parity).isEqualTo((int) Math.ceil(0.15 * (blocks.size() - parity)));
        assertThat(decoded.status()).as(decoded.err()).isZero();
        assertThat(folder.resolve("restored.txt")).hasSameBinaryContentAs(folder.resolve("LICENSE"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"order.csv", "order.tsv"})
    void anOrderHasFlanksAndDecodesWithThemOrTrimmed(String order) throws IOException {
        String flanks = " --flanks ACACGACGCTCTTCCGATCT,AGATCGGAAGAGCACACGTCT" + DNA;
        int length = json("encode LICENSE --out " + order + flanks)
                .get("strandLength")
                .asInt();
        List<String> rows = Files.readAllLines(folder.resolve(order));
        List<String> strands =
                rows.stream().skip(1).map(row -> row.split("[,\t]", -1)[1]).toList();
        Files.write(
                folder.resolve("trimmed.txt"),
                strands.stream()
                        .map(strand -> strand.substring(20, length - 21))
                        .toList());

        assertThat(rows.get(0)).matches("Name[,\t]Sequence");
        assertThat(strands)
                .allMatch(strand -> strand.length() == length)
                .noneMatch(Pattern.compile("(.)\\1{3}").asPredicate());
        assertThat(run("validate " + order + flanks).status()).isZero();
        assertThat(run("validate trimmed.txt" + flanks).out()).contains("left flank", "NOT VALID");
        for (String reads : List.of(order, "trimmed.txt")) {
            assertThat(json("decode " + reads + " --out restored.txt" + flanks)
                            .get("missing")
                            .asInt())
                    .isZero();
            assertThat(folder.resolve("restored.txt")).hasSameBinaryContentAs(folder.resolve("LICENSE"));
        }
    }

    @ParameterizedTest
    @CsvSource({"150, 150, fasta", "none, 150, fasta", "none, none, fasta", "none, none, txt"})
    void severalFilesAreListedAndOneMustBeChosen(String first, String second, String kind) throws IOException {
        Path note = Files.writeString(folder.resolve("note.txt"), "A short note.");
        run("encode LICENSE --out a." + kind + " --block " + first + DNA);
        run("encode note.txt --out b." + kind + " --block " + second + DNA);
        Files.writeString(
                folder.resolve("pool.txt"),
                Files.readString(folder.resolve("a." + kind)) + Files.readString(folder.resolve("b." + kind)));

        Run undecided = run("decode pool.txt --out restored.txt" + DNA);
        JsonNode files = json("decode pool.txt --list" + DNA).get("files");
        String id = files.get(1).get("id").asText();

        assertThat(undecided.status()).isEqualTo(2);
        assertThat(undecided.out()).contains(id);
        assertThat(folder.resolve("restored.txt")).doesNotExist();
        assertThat(files)
                .map(file -> file.get("bytes").asLong())
                .containsExactly(Files.size(folder.resolve("LICENSE")), 13L);
        assertThat(run("decode pool.txt --out restored.txt --file absent" + DNA).status())
                .isEqualTo(2);
        run("decode pool.txt --out restored.txt --file " + id + DNA);
        assertThat(folder.resolve("restored.txt")).hasSameBinaryContentAs(note);
    }

    @Test
    void validateSaysWhereWhichRuleIsBroken() throws IOException {
        Files.writeString(folder.resolve("strands.fasta"), ">good\nACGT\n>bad\nACGT\nTTTA\n>odd\nACNT\n");

        Run run = run("validate strands.fasta --channel dna:run=3");
        JsonNode json = json("validate strands.fasta --channel dna:run=3");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("strands.fasta:3: 'bad', symbols 4-7: a run of 4 times T breaks {longestRun: 3}");
        assertThat(json.get("valid").booleanValue()).isFalse();
        assertThat(json.get("violations")).map(at -> at.get("name").asText()).containsExactly("bad", "odd");
    }

    private JsonNode json(String command) throws IOException {
        return new ObjectMapper().readTree(run(command + " --format json").out());
    }

    /** The tests cannot change their working folder. */
    private Run run(String command) {
        return Run.of(Pattern.compile(" ")
                .splitAsStream(command)
                .map(word -> word.matches("LICENSE|.*\\.(txt|fasta|fastq|yaml|csv|tsv)")
                        ? folder.resolve(word).toString()
                        : word)
                .toArray(String[]::new));
    }
}
