package dev.deuce.simulator.judge;

import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.contest.TestFile;
import dev.deuce.simulator.contest.TestFile.Case;
import dev.deuce.simulator.experiment.InputKind;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the tests of {@link Judge#makeSuite}. */
final class TestSuite {
    private static final int LONGEST = TestFile.MAX_BITS;
    private static final int RANDOM_TESTS = 5;

    /** The shortest, those around a machine word, and the longest of each parity. */
    private static final List<Integer> LENGTHS = List.of(1, 2, 3, 63, 64, 65, 1000, LONGEST - 1, LONGEST);

    private TestSuite() {}

    static Map<String, TestFile> make(long seed) {
        Map<String, TestFile> tests = new LinkedHashMap<>();
        LENGTHS.forEach(length -> tests.put("extremes-" + length, extremes(length, seed)));
        tests.put("patterns", patterns(seed));
        for (InputKind kind : List.of(InputKind.EQUAL, InputKind.COMPLEMENT)) {
            tests.put(kind.label(), test(LONGEST, kind, seed));
        }
        for (int i = 0; i < RANDOM_TESTS; i++) {
            tests.put("random-" + (i + 1), test(LONGEST, InputKind.RANDOM, seed + i));
        }
        return Collections.unmodifiableMap(tests);
    }

    /** Each pair of constant strings, and a random pair. */
    private static TestFile extremes(int length, long seed) {
        Bits zeros = Bits.zeros(length);
        Bits ones = Bits.generate(length, () -> -1L);
        return new TestFile(List.of(
                new Case(zeros, zeros),
                new Case(zeros, ones),
                new Case(ones, zeros),
                new Case(ones, ones),
                test(length, InputKind.RANDOM, seed).cases().get(0)));
    }

    /** Periodic strings, and a constant string against a random one, so that one side may finish long before. */
    private static TestFile patterns(long seed) {
        Case random = test(LONGEST, InputKind.RANDOM, seed).cases().get(0);
        Bits alternating = periodic(0x5555_5555_5555_5555L);
        return new TestFile(List.of(
                new Case(alternating, alternating),
                new Case(alternating, periodic(0xAAAA_AAAA_AAAA_AAAAL)),
                new Case(periodic(1), periodic(0xFFFF_FFFFL)),
                new Case(periodic(0), random.b()),
                new Case(random.a(), periodic(-1))));
    }

    private static Bits periodic(long word) {
        return Bits.generate(LONGEST, () -> word);
    }

    private static TestFile test(int length, InputKind kind, long seed) {
        return Judge.makeTest(new Lengths(length, length), kind, seed);
    }
}
