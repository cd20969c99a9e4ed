package dev.deuce.simulator.calculator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Gives a line of {@code heap-games.txt} to the page, and reads the answers back from the page's visible text. */
final class KnownGames {
    private static final Pattern RUN = Pattern.compile("(-?\\d+)(?:-(-?\\d+))?");

    private KnownGames() {}

    static String address(String arguments) {
        StringJoiner address = new StringJoiner("&", "#", "&lang=en");
        for (String option : arguments.substring(2).split(" --", -1)) {
            String[] parts = option.split("[ =]", 2);
            String value = parts.length == 1 ? "" : parts[1].replace('~', ' ');
            address.add(parts[0] + "=" + URLEncoder.encode(value, UTF_8).replace("+", "%20"));
        }
        return address.toString();
    }

    static void assertShown(CalculatorPage page, JsonNode expected) throws Exception {
        for (Map.Entry<String, JsonNode> field : expected.properties()) {
            JsonNode value = field.getValue();
            switch (field.getKey()) {
                case "answers" ->
                    assertThat(page.texts(".asked .value").stream().map(KnownGames::numbersIn))
                            .containsExactlyElementsOf(listsOf(value));
                case "winner" -> assertThat(page.text(".verdict")).contains("the " + value.asText() + " player wins");
                case "winningMoves" -> {
                    String sentence = page.texts(".verdict").get(1);
                    assertThat(numbersIn(sentence)).isEqualTo(numbersIn(value.toString()));
                }
                default -> throw new AssertionError("Not compared with the page: " + field.getKey());
            }
        }
    }

    private static List<List<Long>> listsOf(JsonNode answers) {
        List<List<Long>> lists = new ArrayList<>();
        answers.forEach(answer -> lists.add(numbersIn(answer.toString())));
        return lists;
    }

    /** Spells out runs such as 5-8. */
    private static List<Long> numbersIn(String text) {
        return RUN.matcher(text)
                .results()
                .flatMapToLong(run -> LongStream.rangeClosed(
                        Long.parseLong(run.group(1)), Long.parseLong(run.group(run.group(2) == null ? 1 : 2))))
                .boxed()
                .toList();
    }
}
