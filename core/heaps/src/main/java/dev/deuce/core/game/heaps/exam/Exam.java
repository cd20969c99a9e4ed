package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.heaps.Question;
import dev.deuce.core.game.heaps.StartSet;
import dev.deuce.core.game.heaps.Survey;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The exam's questions 19 to 21, with every start that answers them. */
public record Exam(HeapAnswers answers) {
    private static final int ANSWER_RUNS = 40;

    /** A question of the exam, and the ways in which tasks put it. */
    public record Task(Phrase title, List<Part> parts) {}

    /**
     * One way to put a question.
     *
     * @param label nothing if it is the only way
     * @param index its place in {@link #answers}
     * @param wanted how many of the least starts most tasks ask for
     */
    public record Part(Optional<Phrase> label, int index, int wanted) {}

    /** Searches only as far as the exam asks. */
    public static Exam of(HeapTask task) {
        return new Exam(HeapAnswers.of(task, questions(task)));
    }

    static Exam of(HeapTask task, Survey survey) {
        return new Exam(HeapAnswers.of(task, survey, questions(task)));
    }

    public List<Task> tasks() {
        List<Part> first = new ArrayList<>();
        first.add(reading(
                "after an unlucky move of the first player, or just after their first move (blunder)",
                "после неудачного хода Пети или просто после первого хода Пети",
                0));
        if (answers.task().overshoot() != null) {
            first.add(reading(
                    "if a move that loses at once counts as unlucky too (blunder|overshoot)",
                    "если неудачным считать и ход, которым Петя сразу проигрывает",
                    4));
        }
        first.add(reading("after any move of the first player (L1)", "при любом ходе Пети (L1)", 1));
        return List.of(
                new Task(
                        Phrase.of(
                                "19. The second player wins with their first move",
                                "19. Ваня выигрывает своим первым ходом"),
                        first),
                new Task(
                        Phrase.of(
                                "20. The first player cannot win with one move, but wins with their second whatever the reply (W2)",
                                "20. Петя не может выиграть за один ход, но выигрывает вторым ходом при любой игре Вани (W2)"),
                        List.of(new Part(Optional.empty(), 2, 2))),
                new Task(
                        Phrase.of(
                                "21. The second player can force a win with their first or second move, but not always with the first (L2)",
                                "21. Ваня выигрывает первым или вторым ходом при любой игре Пети, но не может гарантированно выиграть первым (L2)"),
                        List.of(new Part(Optional.empty(), 3, 1))));
    }

    /** Returns the starts that a pupil writes down. */
    public Phrase wanted(Part part) {
        return HeapAnswers.least(answers.answers().get(part.index()), part.wanted());
    }

    /** Tells whether a part has more starts than are wanted. */
    public boolean hasMore(Part part) {
        return answers.answers().get(part.index()).count() > part.wanted();
    }

    Phrase text(Part part) {
        if (!hasMore(part)) {
            return wanted(part);
        }
        Phrase all = answers.text(part.index(), ANSWER_RUNS);
        return part.wanted() == 1
                ? Phrase.of("least %s; all: %s", "наименьшее %s; все: %s", wanted(part), all)
                : Phrase.of("two least %s; all: %s", "два наименьших %s; все: %s", wanted(part), all);
    }

    private static Part reading(String english, String russian, int index) {
        return new Part(Optional.of(Phrase.of(english, russian)), index, 1);
    }

    private static List<Ask> questions(HeapTask task) {
        List<StartSet> sets =
                new ArrayList<>(List.of(StartSet.BLUNDER, StartSet.lossIn(1), StartSet.winIn(2), StartSet.lossIn(2)));
        if (task.overshoot() != null) {
            sets.add(StartSet.BLUNDER.or(StartSet.OVERSHOOT));
        }
        return sets.stream().map(Question::all).map(Ask::of).toList();
    }
}
