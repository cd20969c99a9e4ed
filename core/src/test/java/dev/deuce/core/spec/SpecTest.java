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

    @Test
    void parametersAreDecimalsAndText() {
        Spec spec = Spec.parse("mine:keep=0.24,small=-1e-3,whole=2,mode=fast and loose");
        assertThat(spec.decimal("keep")).hasValue(0.24);
        assertThat(spec.decimal("small")).hasValue(-0.001);
        assertThat(spec.decimal("whole")).hasValue(2);
        assertThat(spec.decimal("other")).isEmpty();
        assertThat(spec.text("mode")).hasValue("fast and loose");
        assertThat(spec.text("other")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"NaN", "Infinity", "1e999", "0x1p3", "2f", "24%", "."})
    void onlyDecimalsAreNumbers(String value) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Spec.parse("mine:keep=" + value).decimal("keep"))
                .withMessage("mine: keep must be a number such as 0.25, not '" + value + "'");
    }
}
