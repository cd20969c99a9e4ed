package dev.deuce.simulator.judge;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.contest.TestFile;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the two sides' threads meet. The second to commit a turn scores the round and writes both replies itself, so a
 * round costs no hand-over between threads. No lock is held while a pipe is read or written.
 *
 * <p>Some faults are seen before the round that they follow is complete: a wrong answer, or a crash just after a move.
 * Such a fault is held. The rounds that both sides have printed before it are still scored, and a fault in them comes
 * first; any other that is seen later gives way to it. So the verdict does not depend on which side is quicker.
 */
final class Relay {
    /** How long a side that has failed waits for its peer to complete the round. */
    static final Duration GRACE = Duration.ofSeconds(1);

    /** The stage, the sides that have not committed to it, and how long ago it was reached. */
    record Wait(Stage stage, List<Side> sides, long nanos) {}

    private final TestFile test;
    private final Map<Side, Program> programs;
    private final Scorer scorer;
    private final Map<Side, Turn> committed = new EnumMap<>(Side.class);
    private final CountDownLatch decided = new CountDownLatch(1);
    private long stageSince = System.nanoTime();
    private long heldSince;
    private @Nullable Fault held;
    private @Nullable Fault fault;

    Relay(TestFile test, Map<Side, Program> programs) {
        this.test = test;
        this.programs = programs;
        scorer = new Scorer(test);
    }

    /** Takes a side's turn once its previous one has been scored. Returns whether the match goes on. */
    boolean commit(Side side, Turn turn) throws InterruptedException {
        Turn peer;
        Stage next;
        synchronized (this) {
            if (turn.fault() != null) {
                // A side's own output precedes its exit, which may have been noticed first.
                if (held != null
                        && held.verdict() == Verdict.RUNTIME_ERROR
                        && held.sides().contains(side)) {
                    held = turn.fault();
                }
                hold(turn.fault());
            }
            while (committed.containsKey(side) && !over()) {
                wait();
            }
            if (over()) {
                return false;
            }
            peer = committed.get(side.peer());
            if (turn.kind() == Turn.Kind.BREACH) {
                decide(held);
            } else if (peer == null) {
                committed.put(side, turn);
            } else {
                score(side == Side.A ? turn : peer, side == Side.A ? peer : turn);
            }
            if (over() || peer == null) {
                return !over();
            }
            next = scorer.stage();
        }
        // The next round needs this thread's next turn, so its replies cannot overtake these.
        programs.forEach((to, program) -> reply(to, program, to == side ? peer : turn, next));
        return true;
    }

    /** Notes a fault that is to stand unless the rounds before it hold another. */
    synchronized void hold(Fault noticed) {
        if (held == null) {
            held = noticed;
            heldSince = System.nanoTime();
        }
    }

    /** Ends the match with this fault, unless an earlier one is known. */
    synchronized void fail(Fault noticed) {
        if (fault == null) {
            decide(held == null ? noticed : held);
        }
    }

    /** Waits for the end of the match, and brings it about if a fault has been held long enough. */
    boolean await(long nanos) throws InterruptedException {
        synchronized (this) {
            if (held != null && System.nanoTime() - heldSince > GRACE.toNanos()) {
                fail(held);
            }
        }
        return decided.await(nanos, TimeUnit.NANOSECONDS);
    }

    synchronized Wait waiting() {
        List<Side> sides = Stream.of(Side.values())
                .filter(side -> !committed.containsKey(side))
                .toList();
        return new Wait(scorer.stage(), sides, System.nanoTime() - stageSince);
    }

    synchronized Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    synchronized List<TestResult.Moves> transcript() {
        return scorer.transcript();
    }

    private void score(Turn a, Turn b) {
        boolean exited = a.kind() == Turn.Kind.EXIT;
        Fault found = exited ? null : scorer.play(a, b);
        if (exited || found != null) {
            decide(found);
        }
        committed.clear();
        stageSince = System.nanoTime();
        notifyAll();
    }

    private void reply(Side side, Program program, Turn peer, Stage next) {
        if (peer.kind() == Turn.Kind.MOVE) {
            program.send(peer.text());
        } else if (next.over()) {
            program.closeInput();
        } else {
            program.send(next.string(test, side));
        }
    }

    private void decide(@Nullable Fault first) {
        fault = first;
        decided.countDown();
        notifyAll();
    }

    private boolean over() {
        return decided.getCount() == 0;
    }
}
