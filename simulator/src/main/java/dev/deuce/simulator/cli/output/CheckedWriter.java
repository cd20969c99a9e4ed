package dev.deuce.simulator.cli.output;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;

/** Throws where a {@link PrintWriter} keeps silent, so that long output ends once its reader has left. */
public final class CheckedWriter extends Writer {
    private final PrintWriter out;

    public CheckedWriter(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        out.write(text, offset, length);
        flush();
    }

    @Override
    public void flush() throws IOException {
        if (out.checkError()) {
            throw new IOException(ExitStatus.OUTPUT_LOST);
        }
    }

    @Override
    public void close() {}
}
