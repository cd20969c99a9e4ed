package dev.deuce.codings.store.format;

/** The reads whose checks say that they are blocks of the same file. */
public interface BlockPool {

    /** Returns the number of different blocks. */
    long blocks();

    /** Looks for the header, and puts the blocks in order. The result holds until another read is added. */
    StoredFile file();
}
