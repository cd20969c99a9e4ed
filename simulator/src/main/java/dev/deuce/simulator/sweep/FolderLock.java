package dev.deuce.simulator.sweep;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps a second sweep out of a folder. The system releases the lock when its process dies, however that happens. */
final class FolderLock implements AutoCloseable {
    private static final String FILE = ".lock";

    /** On POSIX, closing any channel to a file drops the process's lock on it, so a second one must not be opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path realFolder;
    private @Nullable FileChannel channel;

    private FolderLock(Path realFolder) {
        this.realFolder = realFolder;
    }

    static FolderLock acquire(Path folder) throws IOException {
        FolderLock lock = new FolderLock(folder.toRealPath());
        if (HELD.add(lock.realFolder)) {
            try {
                lock.channel =
                        FileChannel.open(folder.resolve(FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                if (isFree(lock.channel)) {
                    return lock;
                }
            } catch (IOException e) {
                lock.close();
                throw e;
            }
            lock.close();
        }
        throw new IOException("another sweep is running in " + folder + "; wait for it, or choose another folder");
    }

    /** A network file system may have no locks. Two sweeps in one folder then only waste time. */
    private static boolean isFree(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException noLocks) {
            return true;
        }
    }

    /** The file stays: deleting it would let two later sweeps lock different files. */
    @Override
    public void close() throws IOException {
        try {
            if (channel != null) {
                channel.close();
            }
        } finally {
            HELD.remove(realFolder);
        }
    }
}
