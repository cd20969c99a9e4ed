package dev.deuce.simulator.judge;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.contest.TestFile;
import java.util.List;

/**
 * A point in a test.
 *
 * @param caseNumber the case, from 1
 * @param round the round that is due, from 1, or 0 after the answer to the last case
 */
record Stage(int caseNumber, int round) {
    static final Stage FIRST = new Stage(1, 1);

    boolean over() {
        return round == 0;
    }

    Stage afterMove() {
        return new Stage(caseNumber, round + 1);
    }

    Stage afterAnswer(TestFile test) {
        return caseNumber == test.cases().size() ? new Stage(caseNumber, 0) : new Stage(caseNumber + 1, 1);
    }

    /** The string that a side holds in this case. */
    String string(TestFile test, Side side) {
        TestFile.Case strings = test.cases().get(caseNumber - 1);
        return (side == Side.A ? strings.a() : strings.b()).toString();
    }

    /** What a program should do next. */
    String due() {
        return over() ? "an exit with status 0" : "a move (P, K or N) or the answer ('! ' and the peer's string)";
    }

    Fault fault(Verdict verdict, List<Side> sides, String expected, String got) {
        return new Fault(verdict, sides, caseNumber, round, expected, got);
    }
}
