package dev.deuce.core.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecTest {
    @Test
    void spacesAndTheOrderOfParametersDoNotMatter() {
        Spec spec = Spec.parse(" mine : width = 2, depth=-3 ");
        assertThat(spec).isEqualTo(new Spec("mine", Map.of("depth", "-3", "width", "2")));
        assertThat(spec).hasToString("mine:depth=-3,width=2");
        assertThat(spec.integer("depth")).hasValue(-3);
        assertThat(spec.integer("height")).isEmpty();
        assertThat(Spec.parse("mine")).hasToString("mine");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ":a=1|no name",
                "x:|key=value",
                "x:a|key=value",
                "x:a=|key=value",
                "x:=1|key=value",
                "x:a=1,a=2|twice"
            })
    void malformedTextIsRefused(String text, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> Spec.parse(text)).withMessageContaining(cause);
    }

    @Test
    void badParametersAreNamed() {
        Spec spec = Spec.parse("mine:depth=deep");
        spec.allowOnly("depth");
        assertThatThrownBy(() -> spec.allowOnly("width")).hasMessageContainingAll("'depth'", "it takes width");
        assertThatThrownBy(() -> spec.integer("depth")).hasMessageContainingAll("whole number", "'deep'");
    }
}
