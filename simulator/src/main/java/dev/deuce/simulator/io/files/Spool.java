package dev.deuce.simulator.io.files;

import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** A temporary file for a stream that must be read twice, or must not be passed on before it has been checked. */
public final class Spool implements Closeable {
    private final FileChannel channel;

    public Spool() throws IOException {
        try {
            channel = FileChannel.open(
                    Files.createTempFile("deuce-", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw explained(e);
        }
    }

    public void fill(OutputFile.Bytes content) throws IOException {
        try {
            content.writeTo(Channels.newOutputStream(channel));
        } catch (IOException e) {
            throw explained(e);
        }
    }

    /** Returns the content from its start. Closing the stream keeps the file. */
    public InputStream open() throws IOException {
        return new FilterInputStream(Channels.newInputStream(channel.position(0))) {
            @Override
            public void close() {}
        };
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private static IOException explained(IOException e) {
        return FileErrors.explain("cannot write a temporary file in " + System.getProperty("java.io.tmpdir"), e);
    }
}
