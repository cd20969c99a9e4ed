/** The solver of games on heaps of stones. */
// The simulator is compiled later, so the compiler cannot find it here.
@SuppressWarnings("module")
module dev.deuce.heaps {
    requires static org.jspecify;

    exports dev.deuce.core.game;
    exports dev.deuce.core.game.heaps;
    exports dev.deuce.core.game.heaps.exam to
            dev.deuce.simulator;
    exports dev.deuce.core.game.heaps.words to
            dev.deuce.simulator;
}
