package dev.deuce.simulator.cli;

import dev.deuce.codings.Codings;
import dev.deuce.simulator.cli.contest.JudgeCommand;
import dev.deuce.simulator.cli.heaps.RussianUsage;
import dev.deuce.simulator.cli.output.ExitException;
import dev.deuce.simulator.cli.output.ExitGuard;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.plugin.guard.CodingException;
import dev.deuce.simulator.plugin.guard.HeapReserve;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import picocli.CommandLine;

/** Starts the command line. */
public final class Main {
    private Main() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        // System.out would hide a full disk or a closed pipe.
        OutputStream binaryOut = new FileOutputStream(FileDescriptor.out);
        PrintWriter out = new PrintWriter(new OutputStreamWriter(binaryOut, StandardCharsets.UTF_8));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        // What a plug-in prints must not get among the results.
        System.setOut(System.err);
        ExitGuard.runAndExit(() -> run(System.in, binaryOut, out, err, args), err);
    }

    /** Runs one command on the given streams and returns its exit status. */
    static int run(InputStream in, OutputStream binaryOut, PrintWriter out, PrintWriter err, String... args) {
        return run(new DeuceCommand(in, binaryOut, Codings::installed), out, err, args);
    }

    static int run(DeuceCommand deuce, PrintWriter out, PrintWriter err, String... args) {
        try {
            CommandLine parser = deuce.parser(args);
            boolean russian = RussianUsage.isAskedFor(args);
            if (russian) {
                RussianUsage.applyTo(parser);
            }
            int status = parser.setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((e, ignored) -> badUsage(e, russian, err))
                    .setExecutionExceptionHandler((e, command, parsed) -> badInput(e, err))
                    .execute(args);
            if (status == ExitStatus.SUCCESS && out.checkError()) {
                err.println("deuce: " + ExitStatus.OUTPUT_LOST);
                return ExitStatus.BAD_INPUT;
            }
            return status;
        } catch (OutOfMemoryError e) {
            Optional<String> plugin = HeapReserve.blame();
            err.println(
                    "deuce: " + plugin.orElse("out of memory") + "; give Java more, for example with JAVA_OPTS=-Xmx8g");
            return plugin.isPresent() ? ExitStatus.EXAMINED_FAILED : ExitStatus.BAD_INPUT;
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int badUsage(CommandLine.ParameterException e, boolean russian, PrintWriter err) {
        if (russian) {
            RussianUsage.explain(e).forEach(err::println);
            return ExitStatus.BAD_INPUT;
        }
        err.println("deuce: " + e.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
        if (e instanceof CommandLine.UnmatchedArgumentException
                && e.getCommandLine().getCommand() instanceof JudgeCommand) {
            err.println(JudgeCommand.DELIMITER_ADVICE);
        }
        err.println("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.BAD_INPUT;
    }

    /** The API refuses bad input with two exceptions and blames a coding with a third; a bug keeps its stack trace. */
    private static int badInput(Exception e, PrintWriter err) throws Exception {
        if (e instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return badInput(unchecked.getCause(), err);
        }
        if (e instanceof ExitException stop) {
            String.valueOf(stop.getMessage()).lines().forEach(line -> err.println("deuce: " + line));
            return stop.status();
        }
        if (e instanceof CodingException) {
            err.println("deuce: " + e.getMessage());
            return ExitStatus.EXAMINED_FAILED;
        }
        if (e instanceof IllegalArgumentException || e instanceof IOException) {
            err.println("deuce: " + e.getMessage());
            return ExitStatus.BAD_INPUT;
        }
        throw e;
    }
}
