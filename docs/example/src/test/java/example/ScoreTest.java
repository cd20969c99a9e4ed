package example;

import static org.junit.jupiter.api.Assertions.*;

import dev.deuce.core.channel.*;
import dev.deuce.core.coding.*;
import dev.deuce.simulator.match.*;
import net.jqwik.api.*;

class ScoreTest {
    // A's gain by A's move (row) and B's move (column), in the order P, K, N.
    static final int[][] GAIN = {{0, 1, -1}, {-1, 0, 1}, {1, -1, 0}};

    @Property(tries = 200)
    void nobodyLeadsByTwo(@ForAll byte[] bytesA, @ForAll byte[] bytesB) {
        Bits a = Bits.ofBytes(bytesA), b = Bits.ofBytes(bytesB);
        Channel rps = Channels.rps();
        Protocol protocol = new Quarter().prepare(rps, Lengths.of(a, b));
        int[] lead = {0};

        Outcome outcome = new Referee(rps).play(protocol, protocol, a, b, (moveA, moveB, next) -> {
            lead[0] += GAIN[moveA][moveB];
            assertTrue(Math.abs(lead[0]) < 2, "a lead of two");
        });

        assertInstanceOf(Outcome.Delivered.class, outcome);
    }
}
