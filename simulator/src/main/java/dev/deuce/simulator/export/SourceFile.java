package dev.deuce.simulator.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The source of one top-level type.
 *
 * @param imports qualified names by simple name
 */
record SourceFile(String packageName, Map<String, String> imports, Declaration type) {
    private static final Pattern HEADING = Pattern.compile("^(package|import) ([\\w.]+)\\.(\\w+);", Pattern.MULTILINE);

    static SourceFile parse(String source) {
        String packageName = "";
        Map<String, String> imports = new HashMap<>();
        Matcher heading = HEADING.matcher(source);
        while (heading.find()) {
            String qualified = heading.group(2) + "." + heading.group(3);
            if (heading.group(1).equals("package")) {
                packageName = qualified;
            } else {
                imports.put(heading.group(3), qualified);
            }
        }
        return new SourceFile(
                packageName, imports, Declaration.parse(heading.replaceAll("")).get(0));
    }

    /** Reads a type of the library from the copy of its source that the build puts beside this class. */
    static Optional<SourceFile> ofLibrary(String qualifiedName) {
        try (InputStream in =
                SourceFile.class.getResourceAsStream("source/" + qualifiedName.replace('.', '/') + ".java")) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(parse(new String(in.readAllBytes(), StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the qualified name that a word would have if it were a type. */
    String qualify(String word) {
        return imports.getOrDefault(word, packageName + "." + word);
    }
}
