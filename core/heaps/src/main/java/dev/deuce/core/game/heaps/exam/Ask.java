package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.heaps.Question;
import dev.deuce.core.game.heaps.StartSet;
import dev.deuce.core.game.heaps.words.Keywords;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.List;
import java.util.Optional;

/**
 * A question as it is put and shown.
 *
 * @param label the words of a task that select it, if its number stands for several questions
 * @param namesTwoLeast whether the answer also names its two least starts, which is what task 20 mostly wants
 */
public record Ask(Question question, Optional<Phrase> label, boolean namesTwoLeast) {
    private static final Phrase UNLUCKY = Phrase.of(
            "19, if the task says \"after an unlucky move\" («после неудачного хода»)"
                    + " or just \"after the first move\" («после первого хода Пети»)",
            "19, если в задаче сказано «после неудачного хода» или просто «после первого хода Пети»");
    private static final Phrase ANY = Phrase.of(
            "19, if the task says \"after any move\" («при любом ходе»)", "19, если в задаче сказано «при любом ходе»");

    static Ask of(Question question) {
        return new Ask(question, Optional.empty(), false);
    }

    /** Reads a question, or the number of an exam task. Only its wording tells which question 19 is, so it gives both. */
    public static List<Ask> parse(String text) {
        String stripped = text.strip();
        return switch (stripped) {
            case "19" ->
                List.of(
                        new Ask(Question.min(StartSet.BLUNDER), Optional.of(UNLUCKY), false),
                        new Ask(Question.min(StartSet.lossIn(1)), Optional.of(ANY), false));
            case "20" -> List.of(new Ask(Question.all(StartSet.winIn(2)), Optional.empty(), true));
            case "21" -> List.of(of(Question.min(StartSet.lossIn(2))));
            default -> {
                if (stripped.matches("[0-9].*")) {
                    throw Phrase.of(
                                    "'%s' is no task: ask 19, 20 or 21, each by itself",
                                    "задания «%s» нет: спрашивайте 19, 20 или 21, каждое отдельно", stripped)
                            .invalid();
                }
                yield List.of(of(Question.parse(text)));
            }
        };
    }

    /** Returns the question in the notation, or in Russian words. */
    public Phrase name() {
        boolean least = question.how() == Question.How.MIN;
        String how = switch (question.how()) {
            case ALL -> "все";
            case COUNT -> "сколько";
            case MIN, MAX -> {
                String stem = least ? "наименьш" : "наибольш";
                int most = question.most();
                yield question.bySum()
                        ? stem + "ая сумма"
                        : (most == 1 ? "" : most + " ") + stem + (most % 10 == 1 && most % 100 != 11 ? "ее" : "их");
            }
        };
        String set =
                Keywords.spelled(question.set().toString().replace("sum ", "")).russian();
        return Phrase.of(question.toString(), how + " (" + set.replace("неудачный", "неудачный ход") + ")");
    }
}
