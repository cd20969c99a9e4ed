package dev.deuce.simulator.judge;

import static dev.deuce.simulator.io.document.Spelling.quote;

import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.simulator.judge.TestResult.Fault;
import dev.deuce.simulator.judge.process.OutputLines;
import dev.deuce.simulator.judge.process.Program;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads one program's output as turns. Its exit is the last of them, so what it printed is always judged before how it
 * ended.
 */
final class TurnReader {
    private static final List<String> MOVES = Channels.rps().moves(Side.A);
    /** How long after the end of its output a program may take to exit. */
    private static final long EXIT_SECONDS = 1;

    enum Kind {
        MOVE,
        ANSWER,
        EXIT,
        /** Nothing that the protocol allows. It always comes with a fault. */
        VIOLATION,
        /** The judge ended the program before it finished a line. */
        KILLED
    }

    /** What a side did, the line in which it did so, and what is wrong with that whatever the peer does. */
    record Turn(Kind kind, String line, @Nullable Fault fault) {}

    private final Side side;
    private final Program program;
    private Place position;

    TurnReader(Side side, Program program, Place start) {
        this.side = side;
        this.program = program;
        position = start;
    }

    Turn next() throws IOException, InterruptedException {
        OutputLines.Line line = program.output().next(position.over());
        // The peak is lost when a process exits, so it is also read while the program waits at each end of a case.
        if (position.round() == 1 || line.text().startsWith("!")) {
            program.measureMemory();
        }
        return switch (line.end()) {
            case LINE_END -> parse(line.text());
            case END_OF_OUTPUT -> last(line.text());
            case TOO_LONG -> {
                String what = line.text().isEmpty() ? "blanks" : "one line, " + quote(line.text());
                yield violation(Verdict.PROTOCOL_ERROR, "over " + OutputLines.LONGEST + " bytes of " + what);
            }
        };
    }

    /** Returns the first fault in the given turn and the rest of the output of a program that has ended. */
    @Nullable
    Fault firstFaultFrom(Turn turn) throws IOException, InterruptedException {
        while (turn.fault() == null && (turn.kind() == Kind.MOVE || turn.kind() == Kind.ANSWER)) {
            turn = next();
        }
        return turn.fault();
    }

    private Turn last(String unfinished) throws InterruptedException {
        boolean exited = program.process().waitFor(EXIT_SECONDS, TimeUnit.SECONDS);
        int status = exited ? program.process().exitValue() : 0;
        if (program.killed() != Program.Killed.NO) {
            return new Turn(Kind.KILLED, unfinished, null);
        }
        // A crash may cut a line short, so it goes before a line that has no end.
        if (status != 0) {
            String signal = status > 128 && status <= 192 ? " (signal " + (status - 128) + ")" : "";
            return violation(Verdict.RUNTIME_ERROR, "exit status " + status + signal);
        }
        if (!unfinished.isEmpty()) {
            return parse(unfinished);
        }
        return position.over()
                ? new Turn(Kind.EXIT, "", null)
                : violation(Verdict.PROTOCOL_ERROR, exited ? "exit status 0" : "a closed output");
    }

    private Turn parse(String line) {
        if (position.over()) {
            return violation(Verdict.PROTOCOL_ERROR, "more output, " + quote(line));
        }
        if (MOVES.contains(line)) {
            position = position.afterMove();
            return new Turn(Kind.MOVE, line, null);
        }
        if (line.charAt(0) == '!' && (line.length() == 1 || Character.isWhitespace(line.charAt(1)))) {
            Fault wrong = check(line.substring(1).strip());
            position = position.afterAnswer();
            return new Turn(Kind.ANSWER, line, wrong);
        }
        return violation(Verdict.PROTOCOL_ERROR, quote(line));
    }

    private @Nullable Fault check(String answer) {
        String right = position.string(side.peer());
        if (answer.length() != right.length()) {
            return wrong("an answer of length " + right.length(), "length " + answer.length() + ", " + quote(answer));
        }
        int at = Arrays.mismatch(answer.toCharArray(), right.toCharArray());
        if (at < 0) {
            return null;
        }
        return wrong(
                quote(right.substring(at)) + " from position " + (at + 1) + " of the answer",
                quote(answer.substring(at)));
    }

    private Fault wrong(String expected, String got) {
        return position.fault(Verdict.WRONG_ANSWER, List.of(side), expected, got);
    }

    private Turn violation(Verdict verdict, String got) {
        String due = position.over()
                ? "an exit with status 0"
                : "a move (P, K or N) or the answer ('! ' and the peer's string)";
        return new Turn(Kind.VIOLATION, "", position.fault(verdict, List.of(side), due, got));
    }
}
