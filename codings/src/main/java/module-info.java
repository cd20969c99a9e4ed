/** The split engine, the built-in codings and whitening. */
// The other modules are compiled later, so the compiler cannot find them here.
@SuppressWarnings("module")
module dev.deuce.codings {
    requires transitive dev.deuce.core;
    requires static org.jspecify;

    exports dev.deuce.codings;
    exports dev.deuce.codings.concatenation;
    exports dev.deuce.codings.internal to
            dev.deuce.storage;
    exports dev.deuce.codings.interval to
            dev.deuce.storage;
    exports dev.deuce.codings.resilient;
    exports dev.deuce.codings.split;
    exports dev.deuce.codings.subdivision to
            com.fasterxml.jackson.databind,
            dev.deuce.simulator;
    exports dev.deuce.codings.tables to
            dev.deuce.simulator;

    uses dev.deuce.core.coding.Coding;

    provides dev.deuce.core.coding.Coding with
            dev.deuce.codings.simple.Naive,
            dev.deuce.codings.simple.TwoBit,
            dev.deuce.codings.simple.Ternary,
            dev.deuce.codings.simple.TernaryBit,
            dev.deuce.codings.arithmetic.Arithmetic,
            dev.deuce.codings.guarded.Guarded,
            dev.deuce.codings.resilient.Resilient,
            dev.deuce.codings.subdivision.Subdivision;
}
