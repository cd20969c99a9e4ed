package dev.deuce.simulator.cli.output;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;

/** The terminal that shows standard error. {@code System.console()} knows only about the other two streams. */
final class ErrorTerminal {
    static final int USUAL_COLUMNS = 80;

    private ErrorTerminal() {}

    /** Returns its width, or nothing if standard error goes elsewhere. It starts processes, which takes a moment. */
    static OptionalInt columns() {
        if (!new ExecTerminalProvider().isSystemStream(SystemStream.Error)) {
            return OptionalInt.empty();
        }
        try {
            // JLine would ask standard input, which may be the data.
            Process stty = new ProcessBuilder("stty", "size")
                    .redirectInput(new File("/dev/tty"))
                    .start();
            String size = new String(stty.getInputStream().readAllBytes(), StandardCharsets.US_ASCII).strip();
            return OptionalInt.of(
                    size.matches("\\d+ [1-9]\\d*")
                            ? Integer.parseInt(size.substring(size.indexOf(' ') + 1))
                            : USUAL_COLUMNS);
        } catch (IOException unknown) {
            return OptionalInt.of(USUAL_COLUMNS);
        }
    }
}
