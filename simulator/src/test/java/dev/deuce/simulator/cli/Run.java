package dev.deuce.simulator.cli;

import dev.deuce.simulator.Jvm;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One run of the command line, by default inside the test's JVM. */
public record Run(int status, String out, String err) {
    public static Run of(String... args) {
        return withInput("", args);
    }

    public static Run withInput(String input, String... args) {
        return withBytes(input.getBytes(StandardCharsets.UTF_8), OutputStream.nullOutputStream(), args);
    }

    public static Run withBytes(byte[] input, OutputStream binaryOut, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        InputStream in = new ByteArrayInputStream(input);
        int status = Main.run(in, binaryOut, new PrintWriter(out), new PrintWriter(err), args);
        return new Run(status, out.toString(), err.toString());
    }

    /** Runs {@code java} with the given arguments, and keeps what it prints in the folder. */
    public static Run inOwnJvm(Path folder, List<String> words) throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process process = Jvm.command(List.of(), words)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            return new Run(process.waitFor(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }
}
