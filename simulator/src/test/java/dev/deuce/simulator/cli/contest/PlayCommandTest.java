package dev.deuce.simulator.cli.contest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.cli.FaultyCodings;
import dev.deuce.simulator.cli.Run;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandTest {
    @Test
    void theExampleInTheHelpIsAWholeTest() {
        assertThat(Run.of("play", "--help").out()).contains("printf 'Algosia\\n1 1\\n0\\nP\\n' | deuce play");

        Run run = Run.withInput("Algosia\n1 1\n0\nP\n", "play");

        assertThat(run.status()).isZero();
        assertThat(run.out()).matches("[PKN]\n! [01]\n");
        assertThat(run.err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                       | the input ended before the name Algosia or Bajtek
            Alice 1 1                | Algosia or Bajtek, not 'Alice'
            Bajtek 4                 | the input ended before the number of cases t
            Bajtek -4 1              | n is a whole number from 1 to 10000000, not '-4'
            Bajtek 99999999999 1     | n is a whole number from 1 to 10000000
            Bajtek 4 0               | t is a whole number from 1 to 1000000, not '0'
            Bajtek 4 1 010           | case 1: the bit string has length 3, but n is 4
            Bajtek 4 1 01010         | case 1: the bit string has more than 4 characters
            Bajtek 4 1 01x0          | position 3 holds 'x'
            Bajtek 4 1 0110          | case 1, round 1: the input ended before the peer's move
            Bajtek 4 1 0110 R        | case 1, round 1: the peer's move is one of P, K, N, not 'R'
            Algosia 1 2 0 P          | case 2: the input ended before the bit string
            """)
    void badInputNamesItsCause(String input, String cause) {
        Run run = Run.withInput(input, "play");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith("deuce: ").contains(cause).hasLineCount(1);
    }

    @Test
    void looksItsCodingUpInTheCatalogueOfTheCommandLine() {
        Run run = FaultyCodings.run("play", "--coding", "arithmetic");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("unknown coding 'arithmetic'", "picky");
    }

    @Test
    void stopsAtAMoveThatNoMessageLeadsTo() {
        // A peer with one bit has two messages, so one of the three moves is impossible.
        List<Run> refused = Stream.of("P", "K", "N")
                .map(move -> Run.withInput("Algosia 1 1 0 " + move, "play"))
                .filter(run -> run.status() != 0)
                .toList();

        assertThat(refused).singleElement().satisfies(run -> {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("case 1, round 1");
            assertThat(run.out()).doesNotContain("!");
        });
    }

    @Test
    void theOptionsDecideTheMoves() {
        List<String> answers = Stream.of("--no-whitening", "--key=1", "--key=2", "--key=3", "--key=4", "--key=5")
                .map(option -> Run.withInput("Algosia 1 1 0 P", "play", option).out())
                .toList();

        assertThat(answers.get(0)).isEqualTo("P\n! 0\n");
        assertThat(Set.copyOf(answers)).hasSizeGreaterThan(1);
        assertThat(Run.of("play", "--coding", "none").err()).contains("unknown coding 'none'");
    }
}
