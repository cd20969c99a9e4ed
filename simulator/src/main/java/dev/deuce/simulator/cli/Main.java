package dev.deuce.simulator.cli;

import dev.deuce.codings.Codings;
import dev.deuce.simulator.match.CodingException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;

/** Starts the command line. */
public final class Main {
    static final int SUCCESS = 0;
    static final int EXAMINED_FAILED = 1;
    static final int BAD_INPUT = 2;
    static final String OUTPUT_LOST = "cannot write to standard output";

    private Main() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        // System.out would hide a full disk or a closed pipe.
        PrintWriter out = new PrintWriter(
                new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        // What a plug-in prints must not get among the results.
        System.setOut(System.err);
        System.exit(run(System.in, out, err, args));
    }

    /** Runs one command on the given streams and returns its exit status. */
    static int run(InputStream in, PrintWriter out, PrintWriter err, String... args) {
        return run(new DeuceCommand(in, Codings::installed), out, err, args);
    }

    static int run(DeuceCommand deuce, PrintWriter out, PrintWriter err, String... args) {
        try {
            int status = deuce.parser(args)
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((e, ignored) -> badUsage(e, err))
                    .setExecutionExceptionHandler((e, command, parsed) -> badInput(e, err))
                    .execute(args);
            if (status == SUCCESS && out.checkError()) {
                err.println("deuce: " + OUTPUT_LOST);
                return BAD_INPUT;
            }
            return status;
        } catch (OutOfMemoryError e) {
            err.println("deuce: out of memory; give Java more, for example with JAVA_OPTS=-Xmx8g");
            return BAD_INPUT;
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int badUsage(CommandLine.ParameterException e, PrintWriter err) {
        err.println("deuce: " + e.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
        err.println("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    /** The API refuses bad input with two exceptions and blames a coding with a third; a bug keeps its stack trace. */
    private static int badInput(Exception e, PrintWriter err) throws Exception {
        if (e instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return badInput(unchecked.getCause(), err);
        }
        if (e instanceof Stop stop) {
            String.valueOf(stop.getMessage()).lines().forEach(line -> err.println("deuce: " + line));
            return stop.status();
        }
        if (e instanceof CodingException failure) {
            err.println("deuce: " + e.getMessage() + (failure.stuck().isPresent() ? "; " + PluginOption.HINT : ""));
            return EXAMINED_FAILED;
        }
        if (e instanceof IllegalArgumentException || e instanceof IOException) {
            err.println("deuce: " + e.getMessage());
            return BAD_INPUT;
        }
        throw e;
    }
}
