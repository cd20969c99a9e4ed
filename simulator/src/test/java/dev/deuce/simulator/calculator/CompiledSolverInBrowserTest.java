package dev.deuce.simulator.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deuce.core.game.heaps.words.Keywords;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.report.Browser;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** TeaVM brings a class library of its own, so the same source could give other answers there. */
@Tag("slow")
class CompiledSolverInBrowserTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String MOVES =
            "+1;+3;-1;-4;*2;×3−2;/2;ceil(2x/3);x^2 if x<5;floor(sqrt(x));x+k for k=1..3 если x%2=0"
                    + ";once *3;once pass;abs(x-7);max(x-2,1);x+6/(x-3);x*4611686018427387904;+ ?";
    private static final String ENDS = ";sum>=20;sum≤2;product>=2^5;sqrt(sum)>9/2;min=0 или max>25;not 2<sum<19";
    private static final String ASKS = "19;20;21;max2 W2;count L;все П1|В3;min sum W1;max sum L;all draw;max !blunder";

    @Test
    void randomGamesGetTheAnswersAndErrorsOfTheCommand() throws Exception {
        int answered = 0;
        try (Browser browser = new Browser()) {
            browser.evaluate(Files.readString(Jvm.ROOT.resolve("core/heaps/calculator/target/solver.js")));
            for (int seed = 0; seed < 150; seed++) {
                Map<String, Object> game = game(new Random(seed));
                Run command = Run.of(arguments(game));
                JsonNode page =
                        JSON.readTree(browser.evaluate("ask(JSON.stringify(" + JSON.writeValueAsString(game) + "))")
                                .asText());
                if (command.status() == 0) {
                    assertThat(page.get("json"))
                            .as("%s: %s", game, page)
                            .isEqualTo(JSON.readValue(command.out(), ObjectNode.class)
                                    .without("format"));
                    answered++;
                } else {
                    assertThat(command.err().strip())
                            .as("%s", game)
                            .isEqualTo("deuce: " + page.at("/error/message").asText());
                }
            }
        }
        assertThat(answered).isBetween(75, 140);
    }

    @Test
    void thePageSpellsFormulasAsTheSolverReadsThem() throws Exception {
        String script = Files.readString(Jvm.ROOT.resolve("core/heaps/calculator/src/main/page/scripts/keywords.js"));
        assertThat(Pattern.compile("(\\w+): '(\\p{IsCyrillic}+)'")
                        .matcher(script)
                        .results()
                        .collect(Collectors.toMap(pair -> pair.group(1), pair -> pair.group(2))))
                .isEqualTo(Keywords.RUSSIAN);
    }

    private static Map<String, Object> game(Random random) {
        String start = any("S;S;2,S;K,S;7;3,4;1,2,S", random);
        Map<String, Object> game = new HashMap<>(Map.of(
                "op", "answers", "lang", any("en;ru", random), "start", start, "stock", "40", "negative", false));
        game.put(
                "ranges",
                start.equals("K,S")
                        ? List.of("K=1..6", "S=0..9")
                        : start.contains("S") ? List.of("S=0..24") : List.of());
        game.put("moves", List.of(any(MOVES, random), any(MOVES, random)));
        game.put("asks", start.contains("S") ? List.of(any(ASKS, random), any(ASKS, random)) : List.of());
        game.put("patient", true);
        game.put("end", any(ENDS, random));
        game.put("overshoot", any(";sum>26;sum%7=1", random));
        game.put("noRepeat", any("none;none;own;opponent", random));
        game.put("count", any("plies;own-moves", random));
        return game;
    }

    private static String[] arguments(Map<String, Object> game) {
        List<String> words = new ArrayList<>(List.of("heaps", "--format=json", "--no-repeat=" + game.get("noRepeat")));
        for (String key : List.of("lang", "start", "stock", "end", "overshoot", "count")) {
            if (!game.get(key).equals("")) {
                words.add("--" + key + "=" + game.get(key));
            }
        }
        for (String option : List.of("range", "move", "ask")) {
            ((List<?>) game.get(option + "s")).forEach(value -> words.add("--" + option + "=" + value));
        }
        return words.toArray(String[]::new);
    }

    private static String any(String choices, Random random) {
        String[] all = choices.split(";", -1);
        return all[random.nextInt(all.length)];
    }
}
