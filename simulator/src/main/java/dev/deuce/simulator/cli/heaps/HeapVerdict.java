package dev.deuce.simulator.cli.heaps;

import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.Position;
import dev.deuce.simulator.internal.document.Csv;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who wins from a fixed start, and with which first moves. */
record HeapVerdict(Position start) implements HeapSection.Main {
    static String winner(Position position) {
        return switch (position.value().orElseThrow().result()) {
            case WIN -> "first";
            case LOSS -> "second";
            case DRAW -> "draw";
        };
    }

    static String sentence(Position position, HeapPhrases words) {
        Value value = position.value().orElseThrow();
        String detail = words.say("plies", HeapOverview.className(position.value()), value.plies());
        return value.result() == Result.DRAW
                ? words.say("drawn", position)
                : words.say("wins", position, words.say(winner(position)), detail);
    }

    @Override
    public void print(PrintWriter out, HeapPhrases words) {
        out.println(sentence(start, words));
        Result result = start.value().orElseThrow().result();
        if (result != Result.LOSS) {
            String moves = start.movesTo(result).stream()
                    .map(Position::toString)
                    .distinct()
                    .collect(Collectors.joining(", "));
            out.println(words.say(result == Result.WIN ? "winningMoves" : "drawingMoves", moves));
        }
    }

    @Override
    public void addTo(Map<String, @Nullable Object> json) {
        json.put("answers", List.of());
        json.put("winner", winner(start));
        json.put("class", HeapOverview.className(start.value()));
        Value value = start.value().orElseThrow();
        json.put("plies", value.result() == Result.DRAW ? null : value.plies());
        Stream<List<Long>> winning = start.movesTo(Result.WIN).stream().map(Position::heaps);
        json.put("winningMoves", winning.distinct().toList());
        json.put("allMovesDecided", allMovesDecided());
    }

    @Override
    public void printCsv(PrintWriter out) throws IOException {
        List<String> columns = List.of("move", "class", "a", "b", "c");
        Csv csv = new Csv(out, columns.subList(0, 2 + start.heaps().size()));
        for (Position next : start.moves()) {
            String forMover = HeapOverview.className(next.value().map(Value::onePlyEarlier));
            csv.add(HeapAnswers.<Object>concat(
                    List.of(next.lastMove().orElseThrow().toString(), forMover), next.heaps()));
        }
    }

    @Override
    public List<String> warnings(HeapPhrases words) {
        return allMovesDecided() ? List.of() : List.of(words.say("unknownMoves"));
    }

    @Override
    public Stream<StartToExplain> startsToExplain() {
        return Stream.of(new StartToExplain(List.of(), false));
    }

    private boolean allMovesDecided() {
        return start.moves().stream().allMatch(next -> next.value().isPresent());
    }
}
