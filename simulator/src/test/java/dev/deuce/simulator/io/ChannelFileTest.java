package dev.deuce.simulator.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.io.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChannelFileTest {
    private static final Path EXAMPLES = Jvm.ROOT.resolve("docs/channels");
    private static final String GOOD = """
            moves:
              a: [x, y]
              b: [z]
            states:
              idle: [[idle], [busy]]
              busy: [[idle], [null]]
            """;

    @TempDir
    Path folder;

    @Test
    void theRpsExampleIsTheBuiltInChannel() throws IOException {
        assertThat(ChannelFile.read(EXAMPLES.resolve("rps.yaml"))).isEqualTo(Channels.rps());
    }

    @ParameterizedTest
    @CsvSource({
        "dna.yaml, '.*(A-A-A-A|C-C-C-C|G-G-G-G|T-T-T-T).*'",
        "shared-wire.yaml, '(..)*(11|(1.|.1)(1.|.1)).*'",
        "half-duplex.json, '(..)*([01][01]|[01]--[01]|-[01][01]-).*'"
    })
    void anExampleForbidsWhatItsDescriptionSays(String file, String forbidden) throws IOException {
        Channel channel = ChannelFile.read(EXAMPLES.resolve(file));
        List<String> movesA = channel.moves(Side.A);
        List<String> movesB = channel.moves(Side.B);
        SplittableRandom random = new SplittableRandom(1);
        for (int walk = 0; walk < 2000; walk++) {
            StringBuilder word = new StringBuilder();
            for (int state = channel.start(); state != Channel.FORBIDDEN && word.length() < 20; ) {
                int a = random.nextInt(movesA.size());
                int b = random.nextInt(movesB.size());
                String played = word.append(movesA.get(a)).append(movesB.get(b)).toString();
                state = channel.next(state, a, b);
                assertThat(state == Channel.FORBIDDEN).as(played).isEqualTo(played.matches(forbidden));
            }
        }
    }

    @Test
    void yamlJsonAndTheBuilderAgree() throws IOException {
        Channel built = Channel.builder("c", List.of("x", "y"), List.of("z"), List.of("idle", "busy"))
                .allow("idle", "x", "z", "idle")
                .allow("idle", "y", "z", "busy")
                .allow("busy", "x", "z", "idle")
                .build();
        String json = "{\"format\": 1,\r\n\t\"moves\":\t{\"a\": [\"x\", \"y\"], \"b\": [\"z\"]}, // note\n"
                + "\"states\": {\"idle\": [[\"idle\"], [\"busy\"]], \"busy\": [[\"idle\"], [null]],}}";
        String aliased =
                GOOD.replace("[[idle], [busy]]", "[&row [idle], [busy]]").replace("[[idle], [null]]", "[*row, [~]]");

        assertThat(List.of(
                        read("c.yaml", GOOD),
                        read("c.yaml", "name: # none:\u00A0yet\n" + GOOD),
                        read("c.yml", "---\n" + aliased + "---\n"),
                        read(
                                "c.yml",
                                GOOD.replace(": ", ":\t").replace(", ", ",\t").replace("\n", "\t\n")),
                        read("c.json", json),
                        read("c", json)))
                .containsOnly(built);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "N",
                "no",
                "0",
                "01",
                "1.0",
                "1e3",
                "0x1F",
                "1_0",
                "NULL",
                "Null",
                "x-1",
                "description",
                "🙂",
                "\"null\"",
                "'~'",
                "камень"
            })
    void yamlNamesAreTheirText(String written) throws IOException {
        Channel channel = read("c.yaml", GOOD.replace("x", written).replace("busy", written));
        String name = written.replaceAll("[\"']", "");

        assertThat(channel.moves(Side.A)).containsExactly(name, "y");
        assertThat(channel.states().get(channel.next(0, 1, 0))).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    null | Null
                    null | NULL
                    null | !!null ''
                    [[idle], [null]] | ;  - - idle;  - -
                    [[idle], [null]] | ;  -\t- idle;  -\t- ~
                    b: [z] | <<: {a: [other], b: [z]}
                    b: [z] | <<: [{b: [z]}, {b: [other]}]
                    states: | states:;  <<: {idle: replaced}
                    moves: | name: >;  c;moves:
                    moves: | description: >;  Two;  lines.;moves:
                    moves:;  a: [x, y] | x-own: &m [x, y];moves:;  a: *m
                    """)
    void anotherSpellingGivesTheSameChannel(String plain, String other) throws IOException {
        String text = GOOD.replace(plain.replace(';', '\n'), other.replace(';', '\n'));

        assertThat(text).isNotEqualTo(GOOD);
        assertThat(read("c.yaml", text)).isEqualTo(read("c.yaml", GOOD));
    }

    @Test
    void aLineSeparatorEndsALineButNotAComment() throws IOException {
        assertThat(List.of(
                        read("c.yaml", GOOD + "# old:\u2028start: busy"),
                        read("c.yaml", GOOD.replace('\n', '\u2028')),
                        read("c.yaml", GOOD.replace('\n', '\u0085'))))
                .containsOnly(read("c.yaml", GOOD));
    }

    @Test
    void aMergedStateCanBeTheFirst() throws IOException {
        Channel channel = read("c.yaml", GOOD.replace("idle: [[idle], [busy]]", "<<: {idle: [[idle], [busy]]}"));

        assertThat(channel.states().get(channel.start())).isEqualTo("idle");
    }

    @ParameterizedTest
    @ValueSource(strings = {">", "|", ">+", "|-"})
    void aNameInABlockIsOneLine(String style) throws IOException {
        assertThat(read("c.yaml", "name: " + style + "\n  shared\n  wire\n\n" + GOOD)
                        .name())
                .isEqualTo("shared wire");
    }

    @Test
    void aTaggedNumberIsItsText() throws IOException {
        assertThat(read("c.yaml", GOOD.replace("x, y", "!!int 0, !!int 01")).moves(Side.A))
                .containsExactly("0", "01");
    }

    @Test
    void tabsStayInsideScalarsAndNeverIndent() {
        assertThatThrownBy(() -> read("c.yaml", GOOD.replace("x", "'x\tx'"))).hasMessageEndingWith("'x<U+0009>x'");
        assertThatThrownBy(() -> read("c.yaml", GOOD.replace("  ", "\t")))
                .hasMessageContainingAll("c.yaml:2:1:", "TAB");
    }

    @Test
    void aLoneDashIsAName() throws IOException {
        Channel channel = read("c.yaml", """
                name: plus, -, and nothing else
                moves: {a: [+, -], b: [-,+]}
                states:
                  -: [[-, -], [-, null]]
                """);

        assertThat(channel.name()).isEqualTo("plus, -, and nothing else");
        assertThat(channel.moves(Side.A)).containsExactly("+", "-");
        assertThat(channel.moves(Side.B)).containsExactly("-", "+");
        assertThat(channel.states()).containsExactly("-");
    }

    @Test
    void jsonNumbersAreTheirText() throws IOException {
        String json = "{'moves': {'a': [1.0, 1.00, 1e3, -0, true], 'b': [0]},"
                + " 'states': {'1': [[1], [1], [1], [1], [1]]}}";

        assertThat(read("c.json", json.replace('\'', '"')).moves(Side.A))
                .containsExactly("1.0", "1.00", "1e3", "-0", "true");
    }

    @Test
    void namesCompareAfterComposition() throws IOException {
        Channel channel = read("c.yaml", GOOD.replace("busy:", "e\u0301:").replace("busy", "é") + "start: e\u0301");

        assertThat(channel.states().get(channel.start())).isEqualTo("é");
    }

    @Test
    void surrogatePairsSurviveTheParsersBuffers() throws IOException {
        for (String shift : List.of("#", "# ")) {
            assertThat(read("c.yaml", shift + "🙂".repeat(5000) + "\n" + GOOD)).isEqualTo(read("c.yaml", GOOD));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [busy]] | [busy, idle]] | 5:18: row 2 of state 'idle' needs one entry for each move of B, so 1, but has 2
            , [null] | `` | 6:9: the table of state 'busy' needs one row for each move of A, so 2, but has 1
            [busy] | busy | 5:18: row 2 of state 'idle' must be a list
            [busy] | [bsuy] | 5:19: unknown state 'bsuy'; did you mean 'busy'?
            null | None | 6:19: unknown state 'None'; known: idle, busy (only null or ~
            busy: | idle: | 6:3: duplicate key 'idle', first given on line 5
            x, y | x, x | 2:10: duplicate move 'x' of A
            x, y | x, null | 2:10: the name of a move must be text (put it in quotes), but is null
            x, y | x, '' | 2:10: the name of a move is empty
            b: [z] | b:\u00A0[z] | 3:5: a no-break space
            [z] | [] | 3:6: there are 0 moves of B
            states: | staets: | 4:1: unknown key 'staets'; did you mean 'states'?
            a: | A: | 2:3: unknown key 'A'; did you mean 'a'?
            b: [z] | `` | 2:3: the key 'b' is missing
            moves: | start: nowhere;moves: | 1:8: unknown state 'nowhere'
            moves: | format: 2;mode: | 1:9: the file has format '2'
            moves: | format: null;moves: | 1:9: 'format' must be 1, but is null
            moves: | format: [1];moves: | 1:9: 'format' must be 1, but is a list
            moves: | start: null;moves: | 1:8: 'start' is null; name a state
            states: | ---;states: | 5:1: a second document
            [null] | *row | 6:18: not valid YAML: found undefined alias row
            [[idle], [null]] | &t [*t] | 6:9: lists and mappings are nested deeper
            b: [z] | <<: b | 3:7: what '<<' merges must be a mapping
            [z] | [!own 1] | 3:7: the tag '!own'
                    null | 'Null' | 6:19: unknown state 'Null'
                    [z] | [\7] | 3:7: YAML does not allow '<U+0007>'
            [z] | [z | 4:7: not valid YAML
            [idle] | [~] | 5:3: the channel 'c' has no safe play
            """)
    void mistakesAreRefusedWithPlaceAndCause(String good, String bad, String message) {
        assertThatThrownBy(() -> read("c.yaml", GOOD.replace(good, bad.replace(';', '\n'))))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith(folder.resolve("c.yaml") + ":" + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `` | 1:1: the file is empty
            [] | 1:1: a channel file must be a mapping
            {} {} | 1:4: a second document
            {"name": 1, "name": 2} | 1:13: duplicate key 'name'
            {"moves": [ | 1:12: not valid JSON
            """)
    void jsonMistakesAreRefusedWithPlaceAndCause(String json, String message) {
        assertThatThrownBy(() -> read("c.json", json))
                .hasMessageContaining("c.json:" + message)
                .hasMessageNotContaining("Source");
    }

    @Test
    void limitsAreEnforced() throws IOException {
        StringBuilder aliases = new StringBuilder("k0: &k0 [x, x]\n");
        for (int i = 0; i < 10; i++) {
            aliases.append("k%d: &k%d [%s]\n".formatted(i + 1, i + 1, ("*k" + i + ", ").repeat(10)));
        }

        assertThat(read("c.yaml", ring(Channel.MAX_STATES)).states()).hasSize(Channel.MAX_STATES);
        assertThatThrownBy(() -> read("c.yaml", ring(Channel.MAX_STATES + 1)))
                .hasMessageEndingWith("states; a channel may have from 1 to " + Channel.MAX_STATES);
        assertThatThrownBy(() -> read("c.yaml", GOOD.replace("z", "z,".repeat(65))))
                .hasMessageContaining("65 moves of B");
        assertThatThrownBy(() -> read("c.yaml", aliases.toString())).hasMessageContaining("more values than");
        assertThatThrownBy(() -> read("c.yaml", "[".repeat(5000))).hasMessageContaining("nested deeper");
        assertThatThrownBy(() -> read("c.json", "[".repeat(5000))).hasMessageContaining("nested deeper");
        String merges = "a: &a {x: 1, y: 2}\nb: &b {<<: [%s]}\nc: {<<: [%s]}";
        assertThatThrownBy(() -> read("c.yaml", merges.formatted("*a,".repeat(1000), "*b,".repeat(1000))))
                .hasMessageContaining("more values than");
        assertThatThrownBy(() -> read("c.yaml", "{a: ".repeat(5000))).hasMessageContaining("nested deeper");
        assertThat(read("c.yaml", GOOD + "#".repeat(1_000_000))).isEqualTo(read("c.yaml", GOOD));
        assertThatThrownBy(() -> read("c.yaml", "\n".repeat(Document.MAX_BYTES + 1)))
                .hasMessageContaining("larger than");
    }

    private static String ring(int states) {
        return IntStream.range(0, states)
                .mapToObj(i -> "  " + i + ": [[" + (i + 1) % states + "]]\n")
                .collect(Collectors.joining("", "moves: {a: [x], b: [y]}\nstates:\n", ""));
    }

    private Channel read(String name, String text) throws IOException {
        return ChannelFile.read(Files.writeString(folder.resolve(name), text));
    }
}
