package dev.deuce.simulator.internal.document;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/**
 * Reads text of bounded size, however an editor saved it: UTF-8 or UTF-16 with or without a byte order mark, UTF-32
 * with one, and any line ends. The result has no mark, and its lines end in LF. Bytes are never replaced.
 */
public final class TextFile {
    private static final String MARK = "\uFEFF";
    // The mark of UTF-32LE begins with that of UTF-16LE, so it is tried first.
    private static final List<Charset> MARKED = List.of(
            Charset.forName("UTF-32LE"),
            Charset.forName("UTF-32BE"),
            StandardCharsets.UTF_16LE,
            StandardCharsets.UTF_16BE);

    private TextFile() {}

    /**
     * Reads a file or a named pipe.
     *
     * @throws IOException naming the file, if it cannot be read, has more than {@code maxBytes} or is not such text
     */
    public static String read(Path file, int maxBytes) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": is a directory, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), maxBytes);
        } catch (NoSuchFileException e) {
            throw new IOException(file + ": no such file", e);
        } catch (AccessDeniedException e) {
            throw new IOException(file + ": permission denied", e);
        } catch (FileSystemException e) {
            throw new IOException(file + ": cannot be read: " + e.getReason(), e);
        }
    }

    /**
     * Reads a stream to its end and leaves it open.
     *
     * @param name what messages call the stream
     * @throws IOException if it has more than {@code maxBytes} or is not such text
     */
    public static String read(InputStream in, String name, int maxBytes) throws IOException {
        byte[] bytes = in.readNBytes(maxBytes);
        if (in.read() >= 0) {
            throw new IOException(name + ": is larger than the limit of " + maxBytes + " bytes");
        }
        Charset charset = charsetOf(bytes);
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer input = ByteBuffer.wrap(bytes);
        CharBuffer output = CharBuffer.allocate(bytes.length);
        boolean failed = decoder.decode(input, output, true).isError();
        String decoded = output.flip().toString();
        String text = decoded.startsWith(MARK) ? decoded.substring(1) : decoded;
        if (failed) {
            String bad = HexFormat.of().withUpperCase().toHexDigits(bytes[input.position()]);
            throw SourceLocation.of(name, text, text.length())
                    .error("the byte 0x" + bad + " is not valid " + charset + " here; save the file as UTF-8");
        }
        if (text.indexOf(0) >= 0) {
            throw SourceLocation.of(name, text, text.indexOf(0)).error("a zero byte: this is not a text file");
        }
        return withLineFeeds(text);
    }

    static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    private static Charset charsetOf(byte[] bytes) {
        for (Charset charset : MARKED) {
            byte[] mark = MARK.getBytes(charset);
            if (bytes.length >= mark.length && Arrays.equals(bytes, 0, mark.length, mark, 0, mark.length)) {
                return charset;
            }
        }
        // UTF-8 text has no zero bytes. In UTF-16 every ASCII character has one, on the side that tells the order.
        int[] zeros = new int[2];
        for (int i = 0; i < bytes.length; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        if (Math.max(zeros[0], zeros[1]) <= bytes.length / 32) {
            return StandardCharsets.UTF_8;
        }
        return zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
    }
}
