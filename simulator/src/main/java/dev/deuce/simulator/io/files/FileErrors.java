package dev.deuce.simulator.io.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts the cause into the file system's exceptions, whose message is often only a path. */
public final class FileErrors {
    private FileErrors() {}

    /** Returns, for the caller to throw, an exception whose message is {@code what} and the cause. */
    public static IOException explain(String what, IOException e) {
        String cause =
                e instanceof FileSystemException file && file.getReason() != null ? file.getReason() : e.getMessage();
        if (e instanceof NoSuchFileException) {
            cause = "no such file";
        } else if (e instanceof AccessDeniedException) {
            cause = "permission denied";
        }
        return new IOException(what + ": " + cause, e);
    }
}
