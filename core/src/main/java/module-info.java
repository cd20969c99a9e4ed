/** Channels, the interfaces of a coding, and what no coding can beat. */
// The other modules are compiled later, so the compiler cannot find them here.
@SuppressWarnings("module")
module dev.deuce.core {
    requires static org.jspecify;

    exports dev.deuce.core.automaton to
            dev.deuce.codings,
            dev.deuce.storage;
    exports dev.deuce.core.channel;
    exports dev.deuce.core.coding;
    exports dev.deuce.core.constraint;
    exports dev.deuce.core.internal to
            dev.deuce.storage,
            dev.deuce.codings,
            dev.deuce.simulator;
    exports dev.deuce.core.internal.transcript to
            dev.deuce.codings,
            dev.deuce.simulator;
    exports dev.deuce.core.limits;
    exports dev.deuce.core.limits.graph to
            dev.deuce.codings;
    exports dev.deuce.core.limits.solver to
            dev.deuce.codings,
            dev.deuce.simulator;
    exports dev.deuce.core.spec;
}
