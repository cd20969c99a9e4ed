package dev.deuce.simulator.cli.contest;

import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.contest.TestFile;
import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.judge.Judge;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code judge} that name its tests, or say how to make one. */
final class JudgeTests {
    private static final String STANDARD_INPUT = "-";

    @Option(
            names = "--test",
            paramLabel = "FILE",
            description =
                    "A test file, or - for standard input; repeatable (default: five cases made from --bits, --inputs and --seed).")
    private List<String> files = new ArrayList<>();

    @Option(names = "--suite", description = "Run the built-in tests: structured and random strings, short and long.")
    private boolean suite;

    @Option(
            names = "--bits",
            paramLabel = "N",
            description = "The length of each string, from 1 to 5000 (default: 5000).")
    private @Nullable String bits;

    @Option(
            names = "--inputs",
            paramLabel = "KIND",
            description = "The strings: random (default), zeros, ones, alternating, equal or complement.")
    private @Nullable InputKind inputs;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "Seeds the strings (default: " + Settings.DEFAULT_SEED + ").")
    private @Nullable Long seed;

    /** What the output calls each test. */
    List<String> names() {
        if (suite) {
            return List.copyOf(Judge.makeSuite(seed()).keySet());
        }
        return files.isEmpty() ? List.of("generated") : files;
    }

    /** Tells whether the only test is one of random strings that the judge made. */
    boolean oneRandomTest() {
        return !suite && files.isEmpty() && inputs() == InputKind.RANDOM;
    }

    /** The files that the tests come from. */
    List<String> paths() {
        return files.stream()
                .map(file -> file.equals(STANDARD_INPUT) ? "/dev/stdin" : file)
                .toList();
    }

    List<TestFile> read(InputStream in) throws IOException {
        if (suite) {
            if (bits != null || inputs != null || !files.isEmpty()) {
                throw new IllegalArgumentException(
                        "--suite has its own tests, so it does not go with --bits, --inputs or --test");
            }
            return List.copyOf(Judge.makeSuite(seed()).values());
        }
        if (files.isEmpty()) {
            return List.of(Judge.makeTest(lengths(), inputs(), seed()));
        }
        if (bits != null || inputs != null || seed != null) {
            throw new IllegalArgumentException(
                    "--bits, --inputs and --seed make a test, so they do not go with --test");
        }
        if (Collections.frequency(files, STANDARD_INPUT) > 1) {
            throw new IllegalArgumentException("standard input holds one test, but --test - is given more than once");
        }
        List<TestFile> tests = new ArrayList<>();
        for (String file : files) {
            tests.add(file.equals(STANDARD_INPUT) ? TestFile.read(in, "standard input") : TestFile.read(Path.of(file)));
        }
        return tests;
    }

    /** The JSON keys of these options, which are null where they do not apply. */
    Map<String, @Nullable Object> settings() {
        boolean made = files.isEmpty();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("bits", made && !suite ? List.of(lengths().a(), lengths().b()) : null);
        fields.put("inputs", made && !suite ? inputs().label() : null);
        fields.put("seed", made ? seed() : null);
        fields.put("suite", suite);
        return fields;
    }

    private Lengths lengths() {
        Lengths lengths = bits == null ? new Lengths(TestFile.MAX_BITS, TestFile.MAX_BITS) : Lengths.parse(bits);
        if (lengths.a() != lengths.b()) {
            throw new IllegalArgumentException("--bits takes one length for both sides, not '" + bits + "'");
        }
        return lengths;
    }

    private InputKind inputs() {
        return inputs == null ? InputKind.RANDOM : inputs;
    }

    private long seed() {
        return seed == null ? Settings.DEFAULT_SEED : seed;
    }
}
