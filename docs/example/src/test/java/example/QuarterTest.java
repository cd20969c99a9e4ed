package example;

import dev.deuce.simulator.audit.conformance.Conformance;
import org.junit.jupiter.api.Test;

class QuarterTest {
    @Test
    void conforms() {
        Conformance.of(Quarter.class).run().assertPassed();
    }
}
