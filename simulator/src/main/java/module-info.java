/** Runs and measures codings: the referee, experiments, audits, the judge, sweeps and reports. */
// Commons Math and Commons RNG have no descriptors.
@SuppressWarnings("requires-automatic")
module dev.deuce.simulator {
    requires transitive dev.deuce.heaps;
    requires transitive dev.deuce.storage;
    requires com.fasterxml.jackson.databind;
    requires commons.math3;
    requires org.apache.commons.csv;
    requires org.apache.commons.rng.api;
    requires org.apache.commons.rng.simple;
    requires org.snakeyaml.engine;
    requires static info.picocli;
    requires static me.tongfei.progressbar;
    requires static org.jline.terminal;
    requires static org.jspecify;

    exports dev.deuce.simulator.audit;
    exports dev.deuce.simulator.audit.conformance;
    exports dev.deuce.simulator.contest;
    exports dev.deuce.simulator.experiment;
    exports dev.deuce.simulator.export;
    exports dev.deuce.simulator.io;
    exports dev.deuce.simulator.judge;
    exports dev.deuce.simulator.match;
    exports dev.deuce.simulator.plugin;
    exports dev.deuce.simulator.report;
    exports dev.deuce.simulator.results;
    exports dev.deuce.simulator.sweep;

    opens dev.deuce.simulator.results.saved to
            com.fasterxml.jackson.databind;
    opens dev.deuce.simulator.results.summary to
            com.fasterxml.jackson.databind;
    opens dev.deuce.simulator.report to
            com.fasterxml.jackson.databind;
    opens dev.deuce.simulator.sweep to
            com.fasterxml.jackson.databind;
    opens dev.deuce.simulator.results to
            com.fasterxml.jackson.databind;

    uses dev.deuce.core.coding.Coding;
}
