package dev.deuce.simulator.cli.exchange;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.simulator.io.files.FileErrors;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.io.files.OutputFormat;
import dev.deuce.simulator.match.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the messages of {@code exchange} come from, and where they go once they are received. */
final class MessageOptions {
    private static final int MAX_BYTES = Bits.MAX_LENGTH / Byte.SIZE;

    @Option(names = "--a", paramLabel = "BITS", description = "A's message as 0s and 1s; it may be empty.")
    private @Nullable String bitsA;

    @Option(names = "--a-file", paramLabel = "F", description = "A's message as a file of raw bytes.")
    private @Nullable Path fileA;

    @Option(names = "--b", paramLabel = "BITS", description = "B's message as 0s and 1s; it may be empty.")
    private @Nullable String bitsB;

    @Option(names = "--b-file", paramLabel = "F", description = "B's message as a file of raw bytes.")
    private @Nullable Path fileB;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Write DIR/received-by-a and DIR/received-by-b, each in the form in which it was sent.")
    private @Nullable Path folder;

    boolean given() {
        return bitsA != null || bitsB != null || fileA != null || fileB != null;
    }

    /** A side that has only one move can send nothing, so it needs no option. */
    Bits read(Side sender, Channel channel) throws IOException {
        String option = "--" + letter(sender);
        String bits = sender == Side.A ? bitsA : bitsB;
        Path file = file(sender);
        if (file != null && bits == null) {
            return readFile(option + "-file " + file, file);
        }
        if (file != null) {
            throw new IllegalArgumentException("give exactly one of " + option + " and " + option + "-file");
        }
        if (bits == null && channel.moves(sender).size() > 1) {
            throw new IllegalArgumentException("give " + option + " or " + option + "-file; if " + sender
                    + " sends nothing, give " + option + " ''");
        }
        try {
            return Bits.parse(bits == null ? "" : bits.stripTrailing());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(option + ": " + e.getMessage(), e);
        }
    }

    /** Makes the output folder, so that a bad one is found before a long exchange. */
    void prepareOutput(List<Path> channelFiles, List<Path> plugins) throws IOException {
        if (folder == null) {
            return;
        }
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException("--out " + folder + ": it is not a folder");
        }
        OutputFormat.FOLDER.checkName(folder);
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw FileErrors.explain("--out " + folder, e);
        }
        List<Path> taken = new ArrayList<>(channelFiles);
        taken.addAll(plugins);
        Stream.of(fileA, fileB).filter(Objects::nonNull).forEach(taken::add);
        for (Side receiver : Side.values()) {
            Path output = output(folder, receiver);
            OutputFile.check("--out " + folder, output, taken);
            taken.add(output);
        }
    }

    /** Replaces both files or neither. */
    void write(Outcome.Delivered delivered) throws IOException {
        if (folder == null) {
            return;
        }
        Map<Path, OutputFile.Bytes> files = new LinkedHashMap<>();
        for (Side receiver : Side.values()) {
            Path output = output(folder, receiver);
            Bits received = receiver == Side.A ? delivered.receivedByA() : delivered.receivedByB();
            files.put(output, out -> out.write(asSent(receiver.peer(), received)));
        }
        OutputFile.writeTogether(files);
    }

    private byte[] asSent(Side sender, Bits message) {
        return file(sender) != null ? message.toBytes() : (message + "\n").getBytes(StandardCharsets.US_ASCII);
    }

    private static Bits readFile(String what, Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe has no size, so the reading is limited as well.
            if (Files.size(file) <= MAX_BYTES) {
                byte[] bytes = in.readNBytes(MAX_BYTES + 1);
                if (bytes.length <= MAX_BYTES) {
                    return Bits.ofBytes(bytes);
                }
            }
        } catch (IOException e) {
            throw FileErrors.explain(what, e);
        }
        throw new IOException(what + ": a message has at most " + MAX_BYTES + " bytes");
    }

    private @Nullable Path file(Side sender) {
        return sender == Side.A ? fileA : fileB;
    }

    private static Path output(Path folder, Side receiver) {
        return folder.resolve("received-by-" + letter(receiver));
    }

    private static String letter(Side side) {
        return side.name().toLowerCase(Locale.ROOT);
    }
}
