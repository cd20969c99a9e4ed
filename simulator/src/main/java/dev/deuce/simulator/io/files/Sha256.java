package dev.deuce.simulator.io.files;

import dev.deuce.core.internal.Digests;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** SHA-256 digests in lower-case hexadecimal, as {@code sha256sum} prints them. */
public final class Sha256 {
    private Sha256() {}

    /** Returns the digest of a text in UTF-8. */
    public static String of(String text) {
        return HexFormat.of().formatHex(bytes(text));
    }

    /** Returns the digest of a text in UTF-8 as bytes. */
    public static byte[] bytes(String text) {
        return Digests.sha256().digest(text.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Returns the digest of a file. That of a folder is taken of the list of its files' digests and names.
     *
     * @throws IOException if it cannot be read, or is a pipe or a device, which might never end
     */
    public static String of(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            return of(listing(path));
        }
        if (!Files.isRegularFile(path)) {
            throw new IOException(path + " is not a regular file");
        }
        MessageDigest digest = Digests.sha256();
        try (OutputStream out = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
            Files.copy(path, out);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static String listing(Path folder) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            all.filter(Files::isRegularFile)
                    .forEach(file ->
                            files.put(folder.relativize(file).toString().replace(File.separatorChar, '/'), file));
        }
        StringBuilder listing = new StringBuilder();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            listing.append(of(file.getValue()) + "  " + file.getKey() + "\n");
        }
        return listing.toString();
    }
}
