package dev.deuce.calculator;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.heaps.Condition;
import dev.deuce.core.game.heaps.Count;
import dev.deuce.core.game.heaps.HeapGame;
import dev.deuce.core.game.heaps.Move;
import dev.deuce.core.game.heaps.Range;
import dev.deuce.core.game.heaps.Starts;
import dev.deuce.core.game.heaps.exam.Ask;
import dev.deuce.core.game.heaps.exam.HeapTask;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the fields of the form, and finds the one that an error is about. */
final class Fields {
    private record Field(String name, List<String> texts, Function<String, Object> parser) {}

    private Fields() {}

    static HeapTask read(Request request) {
        return new HeapTask(
                request.getStart(),
                List.of(request.getRanges()),
                List.of(request.getMoves()),
                request.getEnd().isBlank() ? null : request.getEnd(),
                request.getOvershoot().isBlank() ? null : request.getOvershoot(),
                Stream.of(HeapGame.NoRepeat.values())
                        .filter(rule -> rule.name().equalsIgnoreCase(request.getNoRepeat()))
                        .findFirst()
                        .orElse(HeapGame.NoRepeat.NONE),
                request.getStock().isBlank() ? null : number(request.getStock()),
                request.isNegative(),
                request.getCount().equals(HeapTask.nameOf(Count.PLIES)) ? Count.PLIES : Count.OWN_MOVES,
                List.of(request.getAsks()),
                !request.isPatient());
    }

    static List<Long> numbers(String[] texts) {
        return Stream.of(texts).map(Fields::number).toList();
    }

    /** The field at fault is the first that gives the same error by itself, or that the error names. */
    static Map<String, @Nullable Object> locate(IllegalArgumentException error, Request request) {
        Phrase message = Phrase.of(error);
        Map<String, @Nullable Object> located = new HashMap<>();
        located.put("message", HeapTask.refusal(error));
        located.put("tooLarge", error instanceof GameTooLargeException);
        located.put("field", request.getMoves().length == 0 ? "move" : null);
        located.put("index", 0);
        for (Field field : fields(request)) {
            for (int index = 0; index < field.texts().size(); index++) {
                if (isAtFault(field, index, error, message)) {
                    located.put("field", field.name());
                    located.put("index", index);
                    return located;
                }
            }
        }
        return located;
    }

    /** The start comes last, as an error about a rule may name it too. */
    private static List<Field> fields(Request request) {
        return List.of(
                new Field("move", List.of(request.getMoves()), Move::parse),
                new Field("end", List.of(request.getEnd()), Condition::parse),
                new Field("overshoot", List.of(request.getOvershoot()), Condition::parse),
                new Field("range", List.of(request.getRanges()), Range::parse),
                new Field("ask", List.of(request.getAsks()), Ask::parse),
                new Field("stock", List.of(request.getStock()), Fields::number),
                new Field("start", List.of(request.getStart()), Starts::parse));
    }

    private static boolean isAtFault(Field field, int index, IllegalArgumentException error, Phrase message) {
        try {
            return names(message, field.parser().apply(field.texts().get(index)));
        } catch (IllegalArgumentException own) {
            return String.valueOf(own.getMessage()).equals(error.getMessage());
        }
    }

    private static boolean names(Object part, Object rule) {
        return part instanceof Phrase phrase
                ? phrase.arguments().stream().anyMatch(argument -> names(argument, rule))
                : part.getClass() == rule.getClass() && part.toString().equals(rule.toString());
    }

    private static long number(String text) {
        if (!text.strip().matches("-?[0-9]{1,18}")) {
            throw Phrase.of("'%s' is not a whole number", "«%s» — не целое число", text)
                    .invalid();
        }
        return Long.parseLong(text.strip());
    }
}
