package dev.deuce.simulator;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Java block of a Markdown page, with the text block that directly follows it, if any. */
record DocExample(String place, String code, Optional<String> output) {
    private static final Pattern BLOCK = Pattern.compile(
            "^( *)```java\\b[^\\n]*\\n(.*?)^ *```(?:\\s*^ *```text *\\n(.*?)^ *```)?",
            Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern TYPE = Pattern.compile(
            "^((?:(?:public|final|abstract|sealed) )*)(?:class|record|interface|enum) (\\w+)", Pattern.MULTILINE);
    private static final Pattern PACKAGE = Pattern.compile("^package ([\\w.]+);", Pattern.MULTILINE);
    private static final Pattern IMPORT = Pattern.compile("^import .*;", Pattern.MULTILINE);
    private static final Pattern OWN_IMPORT =
            Pattern.compile("^import (?:static )?(dev\\.deuce(?:\\.[a-z]+)*)\\.[A-Z*]", Pattern.MULTILINE);

    /** The Markdown files of a checkout's root and of its {@code docs}. */
    static List<Path> pages(Path checkout) throws IOException {
        try (Stream<Path> root = Files.list(checkout);
                Stream<Path> docs = Files.list(checkout.resolve("docs"))) {
            return Stream.concat(root, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    /** The examples of a checkout's manual. */
    static List<DocExample> under(Path checkout) throws IOException {
        List<DocExample> examples = new ArrayList<>();
        for (Path page : pages(checkout)) {
            examples.addAll(in(
                    checkout.relativize(page).toString(), Files.readString(page).replace("\r\n", "\n")));
        }
        return examples;
    }

    static List<DocExample> in(String page, String markdown) {
        return BLOCK.matcher(markdown)
                .results()
                .map(block -> {
                    int indent = block.group(1).length();
                    long line = markdown.substring(0, block.start()).lines().count() + 1;
                    return new DocExample(
                            page + ":" + line,
                            block.group(2).indent(-indent),
                            Optional.ofNullable(block.group(3)).map(text -> text.indent(-indent)));
                })
                .toList();
    }

    /** The compilation unit: the block itself, or its statements inside a main method. */
    String source() {
        if (isWholeFile()) {
            return code;
        }
        StringBuilder imports = new StringBuilder(
                "import java.io.*; import java.nio.charset.*; import java.nio.file.*; import java.util.*;");
        apiPackages().forEach(name -> imports.append("import ").append(name).append(".*;"));
        IMPORT.matcher(code).results().forEach(own -> imports.append(own.group()));
        return imports + "\nclass Example { public static void main(String[] args) throws Exception {\n"
                + IMPORT.matcher(code).replaceAll("") + "}}";
    }

    /** The simple name of the public type, or else of the first. */
    String typeName() {
        if (!isWholeFile()) {
            return "Example";
        }
        return TYPE.matcher(code)
                .results()
                .min(Comparator.comparing(type -> !type.group(1).contains("public")))
                .map(type -> type.group(2))
                .orElseThrow();
    }

    String qualifiedName() {
        Matcher declared = PACKAGE.matcher(code);
        return (declared.find() ? declared.group(1) + "." : "") + typeName();
    }

    /** Whether this shows a file of the project in {@code docs/example}. */
    boolean isOfExampleProject() {
        return qualifiedName().startsWith("example.");
    }

    /** The packages of Deuce that it imports from. */
    List<String> importedPackages() {
        return OWN_IMPORT.matcher(code).results().map(line -> line.group(1)).toList();
    }

    /** What the modules export to all. */
    static Set<String> apiPackages() {
        Set<String> packages = new TreeSet<>();
        for (String entry : Jvm.CLASS_PATH.split(File.pathSeparator, -1)) {
            Path path = Path.of(entry);
            if (path.startsWith(Jvm.ROOT) || path.getFileName().toString().startsWith("deuce-")) {
                ModuleFinder.of(path).findAll().stream()
                        .flatMap(module -> module.descriptor().exports().stream())
                        .filter(exports -> !exports.isQualified())
                        .map(ModuleDescriptor.Exports::source)
                        .forEach(packages::add);
            }
        }
        return packages;
    }

    @Override
    public String toString() {
        return place;
    }

    /** Statements may declare a type too, but a whole file ends with one. */
    private boolean isWholeFile() {
        return TYPE.matcher(code).find() && code.strip().endsWith("}");
    }
}
