package dev.deuce.codings.store.reads;

/** Is told how far the work on reads with errors is. It is called by the thread that collects the reads. */
@FunctionalInterface
public interface ReadProgress {
    /**
     * Takes the state of one pass over the reads. How many passes there will be is not known beforehand.
     *
     * @param pass what it does, such as "clustering"
     */
    void update(String pass, long done, long total);
}
