/** Files stored as constrained sequences, such as DNA. */
// The simulator is compiled later, so the compiler cannot find it here.
@SuppressWarnings("module")
module dev.deuce.storage {
    requires transitive dev.deuce.codings;
    requires static org.jspecify;

    exports dev.deuce.codings.store;
    exports dev.deuce.codings.store.reads;
    exports dev.deuce.codings.store.sequences to
            dev.deuce.simulator;
}
