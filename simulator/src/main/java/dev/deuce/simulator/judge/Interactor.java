package dev.deuce.simulator.judge;

import static dev.deuce.simulator.io.document.Spelling.quote;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.simulator.contest.TestFile;
import dev.deuce.simulator.judge.TestResult.Fault;
import dev.deuce.simulator.judge.TurnReader.Kind;
import dev.deuce.simulator.judge.TurnReader.Turn;
import dev.deuce.simulator.judge.process.Program;
import dev.deuce.simulator.judge.process.Program.Killed;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays one test by the contest's rules. In each round it reads A's turn and then B's, so the verdict does not depend
 * on which side is quicker. It waits for as long as the programs run; the {@link Supervisor} ends them.
 */
final class Interactor {
    private static final Channel CHANNEL = Channels.rps();
    private static final List<Side> BOTH = List.of(Side.values());
    private static final Duration FULL_PIPE = Duration.ofMillis(50);
    private static final Comparator<Fault> EARLIER = Comparator.comparingInt(Fault::caseNumber)
            .thenComparingInt(fault -> fault.round() == 0 ? Integer.MAX_VALUE : fault.round());

    private final Program programA;
    private final Program programB;
    private final Duration timeLimit;
    private final List<TestResult.Moves> solved = new ArrayList<>();
    private final StringBuilder movesA = new StringBuilder();
    private final StringBuilder movesB = new StringBuilder();
    private int score = CHANNEL.start();
    private volatile Place position;

    Interactor(TestFile test, Program programA, Program programB, Duration timeLimit) {
        this.programA = programA;
        this.programB = programB;
        this.timeLimit = timeLimit;
        position = new Place(test, 1, 1);
    }

    /** Returns the first fault, if there is one. */
    Optional<Fault> play() throws IOException, InterruptedException {
        TurnReader readerA = new TurnReader(Side.A, programA, position);
        TurnReader readerB = new TurnReader(Side.B, programB, position);
        String header =
                position.string(Side.A).length() + " " + position.test().cases().size() + "\n";
        String toA = "Algosia\n" + header + position.string(Side.A);
        String toB = "Bajtek\n" + header + position.string(Side.B);
        while (true) {
            long roundStart = System.nanoTime();
            programA.send(toA);
            programB.send(toB);
            Turn a = readerA.next();
            if (a.kind() == Kind.VIOLATION) {
                return Optional.ofNullable(a.fault());
            }
            Turn b = readerB.next();
            if (programA.killed() != Killed.NO || programB.killed() != Killed.NO) {
                Fault late = timeUp(a, b, Duration.ofNanos(System.nanoTime() - roundStart));
                // A side that hangs must not hide what its peer had already done wrong.
                return Stream.of(readerA.firstFaultFrom(a), readerB.firstFaultFrom(b))
                        .filter(Objects::nonNull)
                        .min(EARLIER)
                        .or(() -> Optional.of(late));
            }
            Fault fault = apply(a, b);
            if (fault != null || a.kind() == Kind.EXIT) {
                return Optional.ofNullable(fault);
            }
            toA = a.kind() == Kind.MOVE ? b.line() : position.string(Side.A);
            toB = a.kind() == Kind.MOVE ? a.line() : position.string(Side.B);
        }
    }

    Place position() {
        return position;
    }

    synchronized List<TestResult.Moves> transcript() {
        List<TestResult.Moves> cases = new ArrayList<>(solved);
        if (!position.over()) {
            cases.add(new TestResult.Moves(movesA.toString(), movesB.toString(), false));
        }
        return cases;
    }

    private synchronized @Nullable Fault apply(Turn a, Turn b) {
        if (a.kind() != b.kind() && b.kind() != Kind.VIOLATION) {
            Side early = a.kind() == Kind.ANSWER ? Side.A : Side.B;
            String answer = quote((early == Side.A ? a : b).line());
            String got = "the answer " + answer + " while side " + early.peer() + " still moves";
            return position.fault(
                    Verdict.PROTOCOL_ERROR, List.of(early), "both sides to answer in the same round", got);
        }
        if (a.fault() != null || b.fault() != null) {
            return a.fault() != null ? a.fault() : b.fault();
        }
        if (a.kind() == Kind.ANSWER) {
            solved.add(new TestResult.Moves(movesA.toString(), movesB.toString(), true));
            movesA.setLength(0);
            movesB.setLength(0);
            score = CHANNEL.start();
            position = position.afterAnswer();
        }
        return a.kind() == Kind.MOVE ? move(a.line(), b.line()) : null;
    }

    private @Nullable Fault move(String a, String b) {
        if (position.round() > Judge.MAX_ROUNDS) {
            String expected = "the answers after at most " + Judge.MAX_ROUNDS + " rounds";
            return position.fault(Verdict.ROUND_LIMIT, BOTH, expected, "more moves");
        }
        movesA.append(a);
        movesB.append(b);
        List<String> moves = CHANNEL.moves(Side.A);
        int next = CHANNEL.next(score, moves.indexOf(a), moves.indexOf(b));
        if (next == Channel.FORBIDDEN) {
            Side leader = CHANNEL.states().get(score).equals("a-leads") ? Side.A : Side.B;
            String got = "A's " + a + " against B's " + b + " while " + leader + " led";
            return position.fault(Verdict.LEAD_OF_TWO, BOTH, "a lead of at most one", got);
        }
        score = next;
        position = position.afterMove();
        return null;
    }

    /** Names the side that was awaited, and tells a program that is merely slow from one that is stuck. */
    private Fault timeUp(Turn a, Turn b, Duration waited) {
        String within = " within "
                + BigDecimal.valueOf(timeLimit.toMillis(), 3)
                        .stripTrailingZeros()
                        .toPlainString() + " s";
        for (Side side : BOTH) {
            if (program(side).killed() == Killed.WHILE_SENT_TO && waited.compareTo(FULL_PIPE) > 0) {
                return position.fault(
                        Verdict.TIME_LIMIT, List.of(side), "the program to read its input" + within, "a full pipe");
            }
        }
        boolean awaitsA = a.kind() == Kind.KILLED;
        List<Side> sides = awaitsA == (b.kind() == Kind.KILLED) ? BOTH : List.of(awaitsA ? Side.A : Side.B);
        if (position.over()) {
            return position.fault(Verdict.TIME_LIMIT, sides, "an exit" + within, "a program that still runs");
        }
        Turn awaited = awaitsA ? a : b;
        String got = "no output; did it flush?";
        if (awaited.kind() != Kind.KILLED || waited.compareTo(timeLimit.dividedBy(4)) < 0) {
            got = "a match that was still going on";
        } else if (!awaited.line().isEmpty()) {
            got = quote(awaited.line()) + " without a line end";
        } else if (program(sides.get(0)).killed() == Killed.WHILE_BUSY) {
            got = "no output from a busy program";
        }
        return position.fault(Verdict.TIME_LIMIT, sides, "the whole test" + within, got);
    }

    Program program(Side side) {
        return side == Side.A ? programA : programB;
    }
}
