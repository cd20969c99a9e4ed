package dev.deuce.codings.store.format;

import dev.deuce.core.coding.Bits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** What some reads hold of one file, in either format of blocks. Blocks are numbered from 1. */
public interface StoredFile {
    /** Returns the 24 bits that all its blocks share. */
    int id();

    /** Returns the {@link FileDigest} from its header, if that can be had. */
    Optional<Bits> summary();

    /** Returns how many blocks were written. Without the header, it is an estimate from the highest index. */
    long blocks();

    /** Returns the bits of spread parity in a block, or 0 while too few blocks are known to be sure. */
    int repairBits();

    /** Tells whether a block has a read that no other outvotes. */
    boolean has(long number);

    /** Counts the blocks that are lost. Without the header, only {@link Losses#missing} is known. */
    Losses losses();

    /** Writes a file that lacks no block, and tells whether it matches its digest. */
    boolean restore(OutputStream out) throws IOException;

    /**
     * The blocks without a sound read.
     *
     * @param missing all of them
     * @param ofData those that held bytes of the file
     * @param lacking those that the parity cannot make up for
     * @param hasParity whether the file was encoded with redundancy
     */
    record Losses(long missing, long ofData, long lacking, boolean hasParity) {}
}
