package dev.deuce.simulator.io.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What an output holds. Its name may be anything that does not promise another format. */
public enum OutputFormat {
    HTML("an HTML page", "end its name in .html", "html", "htm"),
    JSON("JSON", "end its name in .json, or in .csv for a table", "json", "txt"),
    CSV("CSV", "end its name in .csv", "csv", "txt"),
    TEST("a contest test in plain text", "end its name in .txt", "txt"),
    SEQUENCES(
            "sequences as text",
            "end its name in .txt, in .fasta for FASTA, or in .csv for a table",
            "txt",
            "csv",
            "tsv"),
    READS("reads in FASTQ", "end its name in .fastq, or in .fastq.gz", "fastq", "fq", "gz", "txt"),
    FOLDER("a folder of files", "give it a name without that ending");

    private static final Set<String> PICTURES =
            Set.of("svg", "svgz", "png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "eps", "ps", "pdf");
    private static final Set<String> DATA =
            Set.of("json", "jsonl", "csv", "tsv", "yaml", "yml", "xml", "xls", "xlsx", "ods", "parquet", "fq", "fastq");
    private static final Set<String> DOCUMENTS =
            Set.of("html", "htm", "xhtml", "txt", "md", "tex", "rtf", "doc", "docx", "odt", "pptx");
    private static final Set<String> PACKED = Set.of("zip", "tar", "gz", "tgz", "bz2", "xz", "zst", "jar", "class");

    private final String description;
    private final String advice;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<String> extensions;

    OutputFormat(String description, String advice, String... extensions) {
        this.description = description;
        this.advice = advice;
        this.extensions = Set.of(extensions);
    }

    /**
     * Checks the name of an output and, if it is a link, that of its target. A folder that exists may have any name.
     *
     * @throws IOException with advice, if a name ends in the extension of another format
     */
    public void checkName(Path output) throws IOException {
        if (Files.isDirectory(output)) {
            return;
        }
        for (Path path : List.of(output, OutputFile.destination(output))) {
            String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
            String extension = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
            if (isKnown(extension) && !extensions.contains(extension)) {
                throw new IOException("cannot write " + path + ": it would be " + description + ", not a ." + extension
                        + " file; " + advice + otherWayTo(extension));
            }
        }
    }

    private static boolean isKnown(String extension) {
        return List.of(PICTURES, DATA, DOCUMENTS, PACKED).stream().anyMatch(kind -> kind.contains(extension));
    }

    private String otherWayTo(String extension) {
        if (this == HTML && PICTURES.contains(extension)) {
            return "; in a browser, Save SVG exports a chart and Print makes a PDF";
        }
        if (this == HTML && DATA.contains(extension)) {
            return "; the figures come from compare --format json or csv, or from a sweep's results.csv";
        }
        return "";
    }
}
