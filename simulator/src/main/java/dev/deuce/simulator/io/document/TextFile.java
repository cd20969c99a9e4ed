package dev.deuce.simulator.io.document;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import dev.deuce.simulator.io.files.FileErrors;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads text of bounded size, however an editor saved it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark,
 * and with any line ends. The result has no mark, and its lines end in LF. Bytes are never replaced.
 */
public final class TextFile {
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
        } catch (FileSystemException e) {
            throw FileErrors.explain(file.toString(), e);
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
        Charset charset = encoding(bytes, name);
        ByteBuffer input = ByteBuffer.wrap(bytes);
        CharBuffer output = CharBuffer.allocate(bytes.length);
        boolean failed = charset.newDecoder().decode(input, output, true).isError();
        String text = output.flip().toString().replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
        if (failed) {
            throw SourceLocation.of(name, text, text.length())
                    .error("the byte 0x%02X is not valid %s here; save the file as UTF-8"
                            .formatted(input.get(), charset));
        }
        return text;
    }

    /** Returns the encoding that Jackson finds from the mark, or from a first character that is ASCII. */
    public static Charset encoding(byte[] bytes, String name) throws IOException {
        IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false);
        try {
            return Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
        } catch (CharConversionException e) {
            throw new IOException(name + ": this is not a text file", e);
        }
    }
}
