package dev.deuce.simulator.internal.document;

import java.util.BitSet;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * YAML forbids tabs only as indentation, but SnakeYAML refuses most others too. This shows its scanner a space for
 * each of those. Scalars keep their tabs, since their text is not taken through {@code peek}.
 */
final class TabTolerantReader extends StreamReader {
    private static final Pattern INDENTATION = Pattern.compile("[ \t]*+[^#\n]");

    private final BitSet separators = new BitSet();

    TabTolerantReader(String text) {
        super(text);
        if (text.indexOf('\t') < 0) {
            return;
        }
        int index = 0;
        for (String line : text.split("(?<=\n)", -1)) {
            boolean indenting = INDENTATION.matcher(line).lookingAt();
            for (int c : line.codePoints().toArray()) {
                indenting &= c == ' ' || c == '\t';
                separators.set(index++, c == '\t' && !indenting);
            }
        }
    }

    @Override
    public int peek() {
        return peek(0);
    }

    @Override
    public int peek(int ahead) {
        int c = super.peek(ahead);
        return c == '\t' && separators.get(getIndex() + ahead) ? ' ' : c;
    }
}
