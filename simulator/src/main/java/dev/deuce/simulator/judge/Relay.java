package dev.deuce.simulator.judge;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.contest.TestFile;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
 * first. Of two held faults the one at the earlier stage stands, and A's at the same stage. So the verdict does not
 * depend on which side is quicker.
 */
final class Relay {
    /** How long a side that has failed waits for its peer to complete the round. */
    static final Duration GRACE = Duration.ofSeconds(1);

    private static final Comparator<Fault> EARLIER = Comparator.comparingInt(Fault::caseNumber)
            .thenComparingInt(fault -> fault.round() == 0 ? Integer.MAX_VALUE : fault.round())
            .thenComparing(fault -> fault.sides().get(0));

    /** The stage, the sides that have not committed to it, and how long ago it was reached. */
    record Wait(Stage stage, List<Side> sides, long nanos) {}

    private final TestFile test;
    private final Map<Side, Program> programs;
    private final Scorer scorer;
    private final Map<Side, Turn> committed = new EnumMap<>(Side.class);
    private final Map<Side, Fault> held = new EnumMap<>(Side.class);
    // The sides whose output is known to end in a fault that has not been read yet.
    private final Set<Side> failing = EnumSet.noneOf(Side.class);
    private final CountDownLatch decided = new CountDownLatch(1);
    private long stageSince = System.nanoTime();
    private long heldSince;
    private @Nullable Fault fault;

    Relay(TestFile test, Map<Side, Program> programs) {
        this.test = test;
        this.programs = programs;
        scorer = new Scorer(test);
    }

    /** Waits until a side's previous turn is scored. Returns false if it should first read on to its fault. */
    synchronized boolean awaitTurn(Side side) throws InterruptedException {
        while (committed.containsKey(side) && !over()) {
            if (failing.contains(side)) {
                return false;
            }
            wait();
        }
        return true;
    }

    /** Takes a side's turn, after {@link #awaitTurn} and with its fault held. Returns whether the match goes on. */
    boolean commit(Side side, Turn turn) {
        Turn peer;
        Stage next;
        synchronized (this) {
            if (over()) {
                return false;
            }
            peer = committed.get(side.peer());
            boolean breach = turn.kind() == Turn.Kind.BREACH || (peer != null && peer.kind() == Turn.Kind.BREACH);
            // B's breach waits for A's turn, which may be a fault too.
            if (breach && (side == Side.A || peer != null)) {
                decide(earliestHeld().orElseThrow());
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

    /** Notes that a side has crashed or closed its output. Only its seat can tell at which stage. */
    synchronized void expectFault(Side side) {
        if (!held.containsKey(side) && failing.add(side)) {
            notifyAll();
        }
    }

    /** Notes a side's fault. Its first is to stand unless an earlier one is found. */
    synchronized void hold(Side side, Fault noticed) {
        if (held.isEmpty()) {
            heldSince = System.nanoTime();
        }
        held.putIfAbsent(side, noticed);
        failing.remove(side);
    }

    /** Ends the match with this fault, unless an earlier one is known. */
    synchronized void fail(Fault noticed) {
        if (fault == null) {
            decide(earliestHeld().orElse(noticed));
        }
    }

    /** Waits for the end of the match, and brings it about if a fault has been held long enough. */
    boolean await(long nanos) throws InterruptedException {
        synchronized (this) {
            if (failing.isEmpty() && System.nanoTime() - heldSince > GRACE.toNanos()) {
                earliestHeld().ifPresent(this::fail);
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

    private Optional<Fault> earliestHeld() {
        return held.values().stream().min(EARLIER);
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
