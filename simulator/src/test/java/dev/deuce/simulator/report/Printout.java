package dev.deuce.simulator.report;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/**
 * The open page as Chromium prints it on A4.
 *
 * @param text the letters between the margins, in the order in which they are drawn, without spaces
 * @param cutOff the letters that reach into the right margin, where nothing is printed
 */
public record Printout(String text, String cutOff) {
    private static final double WIDTH_INCHES = 8.27;
    private static final double HEIGHT_INCHES = 11.69;
    private static final double MARGIN_INCHES = 0.4;

    public static Printout of(Browser browser) throws Exception {
        Map<String, Double> paper = Map.of(
                "paperWidth",
                WIDTH_INCHES,
                "paperHeight",
                HEIGHT_INCHES,
                "marginLeft",
                MARGIN_INCHES,
                "marginRight",
                MARGIN_INCHES);
        String pdf = browser.call("Page.printToPDF", paper).path("data").asText();
        List<TextPosition> letters = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(Base64.getDecoder().decode(pdf))) {
            new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition letter) {
                    letters.add(letter);
                }
            }.getText(document);
        }
        StringBuilder text = new StringBuilder();
        StringBuilder cutOff = new StringBuilder();
        for (TextPosition letter : letters) {
            boolean inside = letter.getEndX() <= 72 * (WIDTH_INCHES - MARGIN_INCHES) + 1;
            (inside ? text : cutOff).append(letter.getUnicode().strip());
        }
        return new Printout(text.toString(), cutOff.toString());
    }
}
