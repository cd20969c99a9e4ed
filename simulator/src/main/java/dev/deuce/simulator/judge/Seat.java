package dev.deuce.simulator.judge;

import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.simulator.contest.TestFile;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Turns one program's output into turns. Its exit is read as the last thing in that output, so what it printed is
 * always judged before how it ended.
 */
final class Seat implements Runnable {
    private static final List<String> MOVES = Channels.rps().moves(Side.A);

    private final TestFile test;
    private final Side side;
    private final Program program;
    private final Relay relay;
    private final Runnable checkMemory;
    // Read but not committed. The stage is the one after them.
    private final Queue<Turn> turns = new ArrayDeque<>();
    private Stage stage = Stage.FIRST;

    Seat(TestFile test, Side side, Program program, Relay relay, Runnable checkMemory) {
        this.test = test;
        this.side = side;
        this.program = program;
        this.relay = relay;
        this.checkMemory = checkMemory;
    }

    @Override
    public void run() {
        String string = stage.string(test, side);
        program.send((side == Side.A ? "Algosia" : "Bajtek") + "\n" + string.length() + " "
                + test.cases().size() + "\n" + string);
        play();
    }

    /** Reads and commits turns. If a read is given up, another thread can go on from there. */
    void play() {
        try {
            while (true) {
                if (turns.isEmpty() || !relay.awaitTurn(side)) {
                    readTurn();
                } else {
                    Turn turn = turns.remove();
                    if (!relay.commit(side, turn) || turn.last()) {
                        return;
                    }
                }
            }
        } catch (InterruptedException noLongerNeeded) {
            Thread.currentThread().interrupt();
        }
    }

    private void readTurn() throws InterruptedException {
        Turn turn = next();
        turns.add(turn);
        if (turn.fault() != null) {
            relay.hold(side, turn.fault());
        }
        if (!turn.last()) {
            stage = turn.kind() == Turn.Kind.MOVE ? stage.afterMove() : stage.afterAnswer(test);
        }
    }

    private Turn next() throws InterruptedException {
        Lines.Line line = program.output().next();
        // The peak is lost when a process exits, so it is also read while the program waits at each end of a case.
        if (stage.round() == 1 || line.text().startsWith("!")) {
            checkMemory.run();
        }
        return switch (line.end()) {
            case LINE_END -> parse(line.text());
            case END_OF_OUTPUT -> last(line.text());
            case TOO_LONG ->
                breach(
                        Verdict.PROTOCOL_ERROR,
                        "over " + Lines.LONGEST + " bytes of "
                                + (line.text().isEmpty() ? "blanks" : "one line, " + Lines.quote(line.text())));
        };
    }

    private Turn last(String unfinished) throws InterruptedException {
        if (unfinished.isEmpty() && !stage.over()) {
            relay.expectFault(side);
        }
        Process process = program.process();
        boolean exited = process.waitFor(Relay.GRACE.toMillis(), TimeUnit.MILLISECONDS);
        // A crash may cut a line short, so it goes before a line that has no end.
        if (!unfinished.isEmpty() && !(exited && process.exitValue() != 0)) {
            return parse(unfinished);
        }
        if (!exited && !stage.over()) {
            return breach(Verdict.PROTOCOL_ERROR, "a closed output");
        }
        if (process.waitFor() != 0) {
            return breach(Verdict.RUNTIME_ERROR, program.exit());
        }
        return stage.over() ? new Turn(Turn.Kind.EXIT, "", null) : breach(Verdict.PROTOCOL_ERROR, program.exit());
    }

    private Turn parse(String line) {
        if (stage.over()) {
            return breach(Verdict.PROTOCOL_ERROR, "more output, " + Lines.quote(line));
        }
        if (MOVES.contains(line)) {
            return new Turn(Turn.Kind.MOVE, line, null);
        }
        if (line.charAt(0) == '!' && (line.length() == 1 || Character.isWhitespace(line.charAt(1)))) {
            return new Turn(
                    Turn.Kind.ANSWER, Lines.quote(line), check(line.substring(1).strip()));
        }
        return breach(Verdict.PROTOCOL_ERROR, Lines.quote(line));
    }

    private @Nullable Fault check(String answer) {
        String right = stage.string(test, side.peer());
        if (answer.equals(right)) {
            return null;
        }
        if (answer.length() != right.length()) {
            return wrong(
                    "an answer of length " + right.length(), "length " + answer.length() + ", " + Lines.quote(answer));
        }
        int at = Arrays.mismatch(answer.toCharArray(), right.toCharArray());
        return wrong(
                Lines.quote(right.substring(at)) + " from position " + (at + 1) + " of the answer",
                Lines.quote(answer.substring(at)));
    }

    private Fault wrong(String expected, String got) {
        return stage.fault(Verdict.WRONG_ANSWER, List.of(side), expected, got);
    }

    private Turn breach(Verdict verdict, String got) {
        return Turn.breach(stage.fault(verdict, List.of(side), stage.due(), got));
    }
}
