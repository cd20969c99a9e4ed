package dev.deuce.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("slow")
class AwkwardChannelsTest {
    @ParameterizedTest
    @EnumSource
    void arithmeticLiesBetweenTheBoundAndOneSideAfterTheOther(RoomChannels family) throws InterruptedException {
        assertThat(AwkwardChannels.measure(family, 2, 40))
                .allMatch(each -> each.failures() == 0 && each.nearInTurn() && !each.belowBound());
    }
}
