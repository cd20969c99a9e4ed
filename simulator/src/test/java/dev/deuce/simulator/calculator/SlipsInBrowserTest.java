package dev.deuce.simulator.calculator;

import static dev.deuce.simulator.calculator.CalculatorPage.DESKTOP;
import static dev.deuce.simulator.calculator.CalculatorPage.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever is typed into a box, the page solves the game that was meant or marks that box. */
class SlipsInBrowserTest extends InCalculator {
    private static final String EVERY_BOX = "#start=3,S&range=S=2..30&move=+3&move=-3&move=*3&move=/3&move=ceil(x/3)"
            + "&move=x/3 if x%253==0&move=x+k for k=1..3&move=x-k for k=1..3&end=sum>=40&overshoot=sum>50&stock=60&lang=ru";

    /** N stands for the number that is meant. */
    private static final List<String> SLIPS = List.of(
            "",
            " ",
            " N ",
            "0N",
            "+N",
            "-N",
            "−N",
            "*N",
            "×N",
            "хN",
            "/N",
            ":N",
            "^N",
            ">=N",
            ">N",
            "N+",
            "N*",
            "N,5",
            "N.5",
            "N 1",
            "N+1",
            "N камня",
            "три",
            "NS",
            "Nе2",
            "(N)",
            "N%",
            "N0000000000000000000");

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            '#heaps input:first-child';          3;  +N
            '#ranges [data-of=S]:first-child';   2;  +N
            '#ranges [data-of=S]:last-child';    30; +N
            '#moves .field:nth-child(1) input';  3;  +N
            '#moves .field:nth-child(2) input';  3;  -N −N
            '#moves .field:nth-child(3) input';  3;  *N ×N хN
            '#moves .field:nth-child(4) input';  3;  /N :N
            '#moves .field:nth-child(5) input';  3;  /N :N
            '#moves .field:nth-child(6) input';  3;  /N :N
            '#moves .field:nth-child(7) input';  3;  +N
            '#moves .field:nth-child(8) input';  3;  -N −N
            '#end input';                        40; +N >=N
            '#overshoot input';                  50; +N >N
            '#stock input';                      60; +N
            """)
    void aSlipGivesTheIntendedGameOrAnErrorAtItsBox(String box, String number, String ownSigns) throws Exception {
        page.follow(EVERY_BOX);
        String intended = page.text("#command");
        List<String> harmless = Stream.concat(Stream.of(" N ", "0N"), Stream.of(ownSigns.split(" ")))
                .toList();
        boolean optional = box.startsWith("#ranges") || box.startsWith("#stock");

        for (String slip :
                SLIPS.stream().filter(slip -> !(optional && slip.isBlank())).toList()) {
            page.type(box, slip.replace("N", number));
            page.click("#solve");
            if (harmless.contains(slip)) {
                assertThat(page.text("#command")).as(slip).isEqualTo(intended);
                assertThat(page.texts(".exam")).as(slip).hasSize(3);
            } else {
                assertMarked(box, slip);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            '#heaps input:last-child';           С
            '#heaps input:last-child';           7,S
            '#heaps input:last-child';           S+
            '#ranges [data-of=S]:last-child';    1
            '#moves .field:nth-child(1) input';  0
            '#moves .field:nth-child(3) input';  1
            '#moves .field:nth-child(4) input';  0
            """)
    void whatCannotBeMeantIsMarked(String box, String slip) throws Exception {
        page.follow(EVERY_BOX);
        page.type(box, slip);
        page.click("#solve");
        assertMarked(box, slip);
    }

    @Test
    void aNewMoveOrAnEmptyFormulaIsNotDropped() throws Exception {
        page.follow(DEMO.replace("=en", "=ru"));
        page.click("#add-move");
        assertMarked("#moves .field:last-child input", "a new move");

        page.select("#moves .field:last-child select", "formula");
        page.click("#solve");
        assertMarked("#moves .field:last-child input", "an empty formula");

        page.select("#moves .field:last-child select", "move.addOther");
        page.click("#add-heap");
        assertMarked("#moves .field:last-child select", "the other of three heaps");
    }

    @ParameterizedTest
    @CsvSource({"x+k for k=1..3, 3", "x/2 if x%2==0, 2", "x*3-2, ''", "x+k for k=2..5, ''"})
    void aFormulaGivesItsNumberToAnotherKindOnlyIfItIsOfAKind(String formula, String number) throws Exception {
        page.follow(DEMO);
        page.select("#moves select", "formula");
        page.type("#moves input", formula);
        page.select("#moves select", "move.addUpTo");
        assertThat(page.text("#moves .field:first-child input")).isEqualTo(number);
        page.settle();
    }

    @ParameterizedTest
    @CsvSource({"'80,S', Решать нечего", "'7,100', 'В начальной позиции (7, 100) игра'"})
    void aGameThatIsOverIsMarkedAtItsThreshold(String start, String beginning) throws Exception {
        page.follow(DEMO.replace("7,S", start).replace("=en", "=ru"));
        assertThat(page.texts("[aria-invalid]")).containsExactly("77");
        assertThat(page.text("#end .error")).startsWith(beginning).endsWith("«всего камней не менее 77»");
    }

    @Test
    void aGameWithoutMovesAsksForOne() throws Exception {
        page.follow("#start=S&end=sum>=9&lang=ru");
        assertThat(page.text("#move .error")).isEqualTo("Добавьте хотя бы один ход");
    }

    @Test
    void theBoxOfTheTreeTakesOnlyANumberToo() throws Exception {
        page.follow(DEMO);
        page.type("#chosen input", "3о");
        page.click("#chosen button");
        assertThat(page.text("#chosen .error")).contains("whole number");

        page.type("#chosen input", " 30");
        page.click("#chosen button");
        assertThat(page.texts(".error")).isEmpty();
        assertThat(page.text(".sentence")).contains("(7, 30)");
    }

    @Test
    void anOldLinkOpensWithWhatNoBoxTakes() throws Exception {
        page.follow("#start=max(1,2),2S&move=*1&move=+1&end=sum>=9&lang=en");
        assertThat(page.texts(".error")).isEmpty();
        assertThat(page.texts(".exam")).hasSize(3);
    }

    @Test
    void theRangeFollowsTheGameUnlessItWasSetAndThenSaysWhatItCutsOff() throws Exception {
        page.follow("#lang=en");
        page.type("#heaps input", "S");
        page.click("#remove-heap");
        page.type("#end input", "301");
        page.settle();
        assertThat(page.texts(".exam .value")).containsExactly("76", "150", "75, 149", "148");
        assertThat(page.texts("#ranges [placeholder='300']")).hasSize(1);
        assertThat(page.texts("#answers .warning")).isEmpty();

        page.type("#ranges [data-of=S]:last-child", "100");
        page.settle();
        assertThat(page.text(".exam:nth-child(2) .answer")).contains("cuts answers off", "75, 149");
    }

    @Test
    void aBoxShowsAllItsDigitsOnAPhone() throws Exception {
        page.open("#start=1234567,7654321,S&move=+123456789&end=sum>=9000000&range=S=100000..100010&lang=ru", PHONE);
        page.click("#editor summary");
        assertThat(browser.evaluate("[...document.querySelectorAll('.row input')]"
                        + ".filter(box => box.scrollWidth > box.clientWidth).map(box => box.value)"))
                .isEmpty();
        assertThat(page.overflow()).isZero();
        page.open("", DESKTOP);
    }

    private void assertMarked(String control, String slip) throws Exception {
        assertThat(page.texts(control + "[aria-invalid]")).as(slip).hasSize(1);
        assertThat(page.texts("[aria-invalid]")).as(slip).hasSize(1);
        assertThat(page.text(".error")).as(slip).matches("[А-я\\d ,.SK]+");
        assertThat(page.texts(".value, .tree, #statement, #command")).as(slip).isEmpty();
    }
}
