package dev.deuce.simulator.judge;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** A program's output as lines that are not blank, in bounded memory. */
final class Lines {
    /** The most bytes of a line, with the blank ones before it. */
    static final int LONGEST = 1_000_000;

    private static final int MOST_SHOWN = 30;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    /** What stopped the reading of a line. */
    enum End {
        LINE_END,
        END_OF_OUTPUT,
        TOO_LONG
    }

    /** A text without spaces at its ends. It is not empty if it came with a line end. */
    record Line(String text, End end) {}

    private final InputStream in;
    private final Pipe pipe = new Pipe();
    private final Poller poller = new Poller();
    // Its methods are synchronized, so another thread may look at an unfinished line.
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    /** Takes a buffered stream. */
    Lines(InputStream in) {
        this.in = in;
    }

    Pipe pipe() {
        return pipe;
    }

    Line next() throws InterruptedException {
        for (int count = 0; count <= LONGEST; count++) {
            int next = pipe.read(this::read);
            if (next < 0) {
                return take(End.END_OF_OUTPUT);
            } else if (next != '\n' && next != '\r') {
                bytes.write(next);
            } else {
                Line line = take(End.LINE_END);
                if (!line.text().isEmpty()) {
                    return line;
                }
            }
        }
        return take(End.TOO_LONG);
    }

    /** What has come of the line that {@link #next} waits for. */
    String unfinished() {
        return bytes.toString(StandardCharsets.UTF_8).replace('\uFEFF', ' ').strip();
    }

    static String quote(String text) {
        boolean brief = text.codePointCount(0, text.length()) <= MOST_SHOWN;
        return "'" + printable(brief ? text : text.substring(0, text.offsetByCodePoints(0, MOST_SHOWN)) + "...") + "'";
    }

    /** Replaces what a terminal would act on. */
    static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll("?");
    }

    private Line take(End end) {
        Line line = new Line(unfinished(), end);
        bytes.reset();
        return line;
    }

    private int read() throws IOException {
        if (bytes.size() == 0) {
            poller.poll(in);
        }
        return in.read();
    }
}
