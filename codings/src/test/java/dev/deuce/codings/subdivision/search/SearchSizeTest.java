package dev.deuce.codings.subdivision.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchSizeTest {
    /** The millions are those of a count in the full search. */
    @ParameterizedTest
    @CsvSource({"4, 3, 3, 2.4", "5, 2, 2, 10.7", "5, 3, 0, 8.9"})
    void theEstimateIsNearTheTrueCount(int atoms, int rounds, int posts, double millions) {
        assertThat(SearchSize.tries(new Table(Channels.bmc()), new Budget(atoms, rounds, posts, 1)) / 1e6)
                .isBetween(0.6 * millions, 1.1 * millions);
    }

    /** Without the estimate this search would fill any heap. */
    @Test
    void anOversizedSearchIsDeclined() {
        assertThatThrownBy(() ->
                        Codings.named("subdivision:atoms=6,rounds=6").prepare(Channels.bmc(), new Lengths(10, 10)))
                .isInstanceOf(DeclinedException.class)
                .hasMessageContaining("too large");
    }

    /** This one tries few enough labellings, but keeps nearly all of them as steps. */
    @Test
    @Tag("slow")
    void aDeepSearchIsDeclinedBeforeItFillsTheHeap() {
        assertThatThrownBy(() -> GraphBuilder.build(new Table(Channels.bmc()), new Budget(4, 6, 6, 1)))
                .isInstanceOf(DeclinedException.class)
                .hasMessageContaining("too large");
    }
}
