package dev.deuce.simulator.cli.contest;

import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.contest.TestFile;
import dev.deuce.simulator.io.document.Csv;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.io.files.OutputFormat;
import dev.deuce.simulator.judge.Judge;
import dev.deuce.simulator.judge.Judgement;
import dev.deuce.simulator.judge.TestResult;
import dev.deuce.simulator.judge.Verdict;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code deuce judge}. */
@Command(
        name = "judge",
        description = "Runs two copies of a program as the contest does, and gives the verdict, rounds and points."
                + " The programs are not sandboxed.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = {
            "%nExamples:",
            "  deuce judge -- ./deuce play --coding ternary",
            "  deuce judge --suite -- ./solution",
            "  deuce judge --test slow.txt --other './deuce play' -- java Main"
        })
public final class JudgeCommand extends FormattedCommand {
    /** What to do about an option that was meant for the judged program. */
    public static final String DELIMITER_ADVICE = "To pass options to the program, put -- before its name.";

    @Spec
    private CommandSpec spec;

    @Mixin
    private JudgeTests testOptions;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "The wall time for each test (default: ${DEFAULT-VALUE}).")
    private double seconds = (double) Judge.TIME_LIMIT.toSeconds();

    @Option(
            names = "--memory-limit",
            paramLabel = "MB",
            description = "The resident memory of each side's processes (default: ${DEFAULT-VALUE}).")
    private int megabytes = (int) (Judge.MEMORY_LIMIT >> 20);

    @Option(
            names = "--other",
            paramLabel = "'COMMAND'",
            description = "Another program for side B. Quotes group its words, but no shell runs it.")
    private @Nullable String other;

    @Option(names = "--save-test", paramLabel = "F", description = "Write the test as a test file.")
    private @Nullable Path savedTest;

    @Option(names = "--transcript", paramLabel = "F", description = "Write the moves of every round as CSV.")
    private @Nullable Path transcript;

    @Parameters(paramLabel = "COMMAND", arity = "1..*", description = "The program and its arguments.")
    private List<String> command = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        warnOfOptionsAfterProgram();
        List<String> commandB = other == null ? command : ShellSplitter.split(other);
        Judge judge = new Judge(command, commandB)
                .withTimeLimit(Duration.ofMillis(Math.round(seconds * 1000)))
                .withMemoryLimit((long) megabytes << 20);
        List<TestFile> tests = testOptions.read(environment().in());
        checkOutputs(commandB);
        if (savedTest != null) {
            tests.get(0).write(savedTest);
        }
        Judgement judgement = judge.run(tests);
        List<String> names = testOptions.names();
        print(out(), JudgeData.of(judgement, names, settings(commandB)));
        if (transcript != null) {
            OutputFile.write(transcript, out -> writeTranscript(out, judgement));
        }
        boolean accepted = judgement.verdict() == Verdict.ACCEPTED;
        if (accepted && testOptions.oneRandomTest()) {
            out().flush();
            err().println("One random test can overrate a program; --suite runs tests with all kinds of input.");
        }
        return ExitStatus.of(accepted);
    }

    /** Scripts may rely on such options being the judge's, so they stay that. */
    private void warnOfOptionsAfterProgram() {
        List<String> taken = spec.commandLine().getParseResult().matchedArgs().stream()
                .dropWhile(ArgSpec::isOption)
                .filter(ArgSpec::isOption)
                .map(option -> ((OptionSpec) option).longestName())
                .distinct()
                .toList();
        if (!taken.isEmpty()) {
            err().println("deuce: warning: the judge took " + String.join(", ", taken) + " as its own. "
                    + DELIMITER_ADVICE);
            err().flush();
        }
    }

    private static void writeTranscript(Writer out, Judgement judgement) throws IOException {
        Csv csv = new Csv(out, List.of("test", "case", "round", "a", "b"));
        for (int test = 0; test < judgement.tests().size(); test++) {
            List<TestResult.Moves> cases = judgement.tests().get(test).transcript();
            for (int number = 0; number < cases.size(); number++) {
                String a = cases.get(number).a();
                String b = cases.get(number).b();
                for (int round = 0; round < a.length(); round++) {
                    csv.add(List.of(test + 1, number + 1, round + 1, a.charAt(round), b.charAt(round)));
                }
            }
        }
    }

    private Map<String, @Nullable Object> settings(List<String> commandB) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("command", command);
        fields.put("other", other == null ? null : commandB);
        fields.putAll(testOptions.settings());
        fields.put("timeLimit", seconds);
        fields.put("memoryLimit", megabytes);
        fields.put("memoryMeasured", Judge.measuresMemory());
        return fields;
    }

    private void checkOutputs(List<String> commandB) throws IOException {
        // Any word of a command may name a file that the program needs, also after an option's equals sign.
        List<String> inputs = new ArrayList<>(testOptions.paths());
        Stream.concat(command.stream(), commandB.stream())
                .flatMap(word -> Stream.of(word, word.substring(word.indexOf('=') + 1)))
                .filter(word -> new File(word).isFile())
                .forEach(inputs::add);
        if (savedTest != null) {
            if (testOptions.names().size() > 1) {
                throw new IllegalArgumentException("--save-test writes one test, but there are "
                        + testOptions.names().size());
            }
            OutputFormat.TEST.checkName(savedTest);
            checkOutput("--save-test", savedTest, inputs);
            inputs.add(savedTest.toString());
        }
        if (transcript != null) {
            checkOutput("--transcript", transcript, inputs);
            OutputFormat.CSV.checkName(transcript);
        }
    }

    private static void checkOutput(String option, Path file, List<String> inputs) throws IOException {
        if (file.toString().equals("-")) {
            throw new IllegalArgumentException(option + " takes a file; standard output is for the verdict");
        }
        OutputFile.check(option, file, inputs.stream().map(Path::of).toList());
    }
}
