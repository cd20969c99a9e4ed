package dev.deuce.simulator.export;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Gathers what a program needs of the library into one file. It goes by names alone: a member stays if any code that
 * stays has its name in it. That keeps a little too much, and keeps an interface in step with its implementations.
 */
final class Linker {
    /** The platform calls these, so no source need mention them. */
    private static final Set<String> CALLED_BACK = Set.of("main", "equals", "hashCode", "toString", "compareTo");

    private final Map<String, SourceFile> standIns = new HashMap<>();
    private final Map<String, SourceFile> linked = new LinkedHashMap<>();
    private final Set<String> names = new HashSet<>(CALLED_BACK);
    private final Set<String> platformImports = new TreeSet<>();

    private Linker() {}

    /**
     * Returns the imports, the main type and all that it needs.
     *
     * @param standIns types that replace the library's of the same names
     */
    static String link(SourceFile main, List<SourceFile> standIns) {
        Linker linker = new Linker();
        standIns.forEach(file -> linker.standIns.put(file.type().name(), file));
        linker.linked.put(main.type().name(), main);
        int before;
        do {
            before = linker.names.size() + linker.linked.size();
            List.copyOf(linker.linked.values()).forEach(linker::follow);
        } while (linker.names.size() + linker.linked.size() > before);
        return linker.text(main);
    }

    private void follow(SourceFile file) {
        for (Token token : file.type().keeping(names)) {
            String word = token.text();
            names.add(word);
            if (!Character.isUpperCase(word.charAt(0)) || linked.containsKey(word)) {
                continue;
            }
            String qualified = file.qualify(word);
            if (qualified.startsWith("java.")) {
                platformImports.add(qualified);
            } else {
                Optional.ofNullable(standIns.get(word))
                        .or(() -> SourceFile.ofLibrary(qualified))
                        .ifPresent(found -> linked.put(word, found));
            }
        }
    }

    private String text(SourceFile main) {
        StringBuilder text = new StringBuilder();
        platformImports.forEach(name -> text.append("import ").append(name).append(";\n"));
        for (SourceFile file : linked.values()) {
            List<Token> tokens = file.type().keeping(names);
            // A file has only one public type.
            int from = !file.equals(main) && tokens.get(0).is("public") ? 1 : 0;
            text.append('\n').append(Layout.of(tokens.subList(from, tokens.size())));
        }
        return text.toString();
    }
}
