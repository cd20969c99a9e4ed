package dev.deuce.simulator.judge;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.contest.TestFile;
import dev.deuce.simulator.judge.TestResult.Fault;
import java.util.List;

/**
 * A point in a test.
 *
 * @param caseNumber the case, from 1
 * @param round the round that is due, from 1, or 0 after the answer to the last case
 */
record Place(TestFile test, int caseNumber, int round) {
    boolean over() {
        return round == 0;
    }

    Place afterMove() {
        return new Place(test, caseNumber, round + 1);
    }

    Place afterAnswer() {
        boolean last = caseNumber == test.cases().size();
        return last ? new Place(test, caseNumber, 0) : new Place(test, caseNumber + 1, 1);
    }

    /** The string that a side holds in this case, which is empty after the last one. */
    String string(Side side) {
        TestFile.Case strings = test.cases().get(caseNumber - 1);
        return over() ? "" : (side == Side.A ? strings.a() : strings.b()).toString();
    }

    Fault fault(Verdict verdict, List<Side> sides, String expected, String got) {
        return new Fault(verdict, sides, caseNumber, round, expected, got);
    }
}
