package dev.deuce.simulator.judge;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.simulator.contest.TestFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The contest's rules for a pair of turns, and the record of the match. It knows nothing of processes or threads. */
final class Scorer {
    private static final Channel CHANNEL = Channels.rps();
    private static final List<Side> BOTH = List.of(Side.values());

    private final TestFile test;
    private final List<TestResult.Moves> solved = new ArrayList<>();
    private final StringBuilder movesA = new StringBuilder();
    private final StringBuilder movesB = new StringBuilder();
    private Stage stage = Stage.FIRST;
    private int score = CHANNEL.start();

    Scorer(TestFile test) {
        this.test = test;
    }

    Stage stage() {
        return stage;
    }

    /** Takes two moves, two answers or one of each, and returns the fault that ends the match, if there is one. */
    @Nullable
    Fault play(Turn a, Turn b) {
        if (a.kind() == b.kind()) {
            return a.kind() == Turn.Kind.MOVE ? move(a.text(), b.text()) : answer(a, b);
        }
        Side early = a.kind() == Turn.Kind.ANSWER ? Side.A : Side.B;
        return stage.fault(
                Verdict.PROTOCOL_ERROR,
                List.of(early),
                "both sides to answer in the same round",
                "the answer " + (early == Side.A ? a : b).text() + " while side " + early.peer() + " still moves");
    }

    List<TestResult.Moves> transcript() {
        List<TestResult.Moves> cases = new ArrayList<>(solved);
        if (!stage.over()) {
            cases.add(new TestResult.Moves(movesA.toString(), movesB.toString(), false));
        }
        return cases;
    }

    private @Nullable Fault move(String a, String b) {
        if (stage.round() > Judge.MAX_ROUNDS) {
            return stage.fault(
                    Verdict.ROUND_LIMIT,
                    BOTH,
                    "the answers after at most " + Judge.MAX_ROUNDS + " rounds",
                    "more moves");
        }
        movesA.append(a);
        movesB.append(b);
        int next = CHANNEL.next(
                score, CHANNEL.moves(Side.A).indexOf(a), CHANNEL.moves(Side.B).indexOf(b));
        if (next == Channel.FORBIDDEN) {
            Side leader = CHANNEL.states().get(score).equals("a-leads") ? Side.A : Side.B;
            return stage.fault(
                    Verdict.LEAD_OF_TWO,
                    BOTH,
                    "a lead of at most one",
                    "A's " + a + " against B's " + b + " while " + leader + " led");
        }
        score = next;
        stage = stage.afterMove();
        return null;
    }

    private @Nullable Fault answer(Turn a, Turn b) {
        Fault wrong = a.fault() != null ? a.fault() : b.fault();
        if (wrong == null) {
            solved.add(new TestResult.Moves(movesA.toString(), movesB.toString(), true));
            movesA.setLength(0);
            movesB.setLength(0);
            score = CHANNEL.start();
            stage = stage.afterAnswer(test);
        }
        return wrong;
    }
}
