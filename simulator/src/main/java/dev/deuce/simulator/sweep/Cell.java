package dev.deuce.simulator.sweep;

import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.io.document.NoiseSource;
import dev.deuce.simulator.io.files.Sha256;
import dev.deuce.simulator.results.Origin;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.results.saved.NoiseDescription;
import dev.deuce.simulator.results.saved.Release;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * One point of a grid: what {@code compare} would run with one coding.
 *
 * @param protocol empty, unless another protocol has filled the cell's first file; then it tells today's from that one
 */
record Cell(
        GridChannel channel,
        Lengths lengths,
        GridCoding coding,
        InputKind inputs,
        NoiseSource noiseSource,
        long seed,
        SweepSettings shared,
        Optional<String> protocol) {
    private static final int ID_DIGITS = 32;

    /**
     * Names the cell's file after all that decides its results. Folders are kept for ever, so this must not change. The
     * folder's own seed and the default round cap add nothing to it.
     */
    String id() {
        String identity = String.join(
                "\n",
                channel.sha256(),
                coding.name(),
                coding.plugin().map(GridPlugin::content).orElse(""),
                lengths.toString(),
                inputs.label(),
                noise() instanceof SymmetricNoise single
                        ? Double.toHexString(single.probability())
                        : NoiseDescription.of(noise()).option().orElseThrow());
        if (seed != shared.seed()) {
            identity += "\nseed " + seed;
        }
        if (shared.roundCap().isPresent()) {
            identity += "\nroundCap " + shared.roundCap().getAsLong();
        }
        if (protocol.isPresent()) {
            identity += "\nprotocol " + protocol.get();
        }
        return Sha256.of(identity).substring(0, ID_DIGITS);
    }

    NoiseModel noise() {
        return noiseSource.model();
    }

    Cell with(SweepSettings other) {
        return new Cell(channel, lengths, coding, inputs, noiseSource, seed, other, protocol);
    }

    /** Returns this cell with a file of its own for a protocol. */
    Cell playedBy(String fingerprint) {
        return new Cell(channel, lengths, coding, inputs, noiseSource, seed, shared, Optional.of(fingerprint));
    }

    /** Fixes the round cap. That may solve the channel, unless another cell has done so for these lengths. */
    Settings settings(OptionalLong guarantee) {
        OptionalLong roundCap = OptionalLong.of(
                shared.roundCap().orElseGet(() -> channel.referee().roundCap(lengths, guarantee)));
        return new Settings(channel.rules(), lengths, inputs, seed, Optional.empty(), roundCap, noise());
    }

    SavedComparison saved(long requested, Results.Row row) {
        return saved(requested, row.tally().trials(), List.of(row), List.of(), List.of());
    }

    SavedCell declined(String reason) {
        long most = shared.stopping().most();
        return new SavedCell(
                saved(most, most, List.of(), List.of(new Results.Absent(coding.name(), reason)), List.of()));
    }

    SavedCell broken(String reason) {
        long most = shared.stopping().most();
        return new SavedCell(
                saved(most, most, List.of(), List.of(), List.of(new Results.Absent(coding.name(), reason))));
    }

    private SavedComparison saved(
            long requested,
            long completed,
            List<Results.Row> rows,
            List<Results.Absent> skipped,
            List<Results.Absent> errors) {
        List<Origin.Plugin> plugins =
                coding.plugin().map(GridPlugin::saved).stream().toList();
        Origin origin =
                new Origin(Release.VERSION, channel.spec(), plugins, plugins.isEmpty() ? null : shared.pluginTimeout());
        Settings settings =
                settings(rows.isEmpty() ? OptionalLong.empty() : rows.get(0).guarantee());
        Results results = new Results(settings, requested, completed, channel.limit(lengths), rows, skipped, errors);
        return SavedComparison.of(results, origin, shared.chosenTarget(), List.of());
    }

    /** Tells whether a file holds this cell, and not one that was copied over it. */
    boolean matches(SavedComparison saved) {
        Settings settings = saved.settings();
        Results results = saved.results();
        List<String> codings = Stream.concat(
                        results.rows().stream().map(Results.Row::coding),
                        Stream.concat(results.skipped().stream(), results.errors().stream())
                                .map(Results.Absent::coding))
                .toList();
        long most = shared.stopping().most();
        return codings.equals(List.of(coding.name()))
                && settings.channel().hasRulesOf(channel.rules())
                && settings.lengths().equals(lengths)
                && settings.inputs() == inputs
                && settings.noise().equals(noise())
                && settings.seed() == seed
                && (shared.roundCap().isEmpty() || settings.roundCap().equals(shared.roundCap()))
                && saved.target() == shared.target()
                && (results.requested() == most || (shared.stopping().sequential() && results.requested() < most));
    }

    /** Tells whether the coding broke under another timeout or version than this run's, and so deserves another try. */
    boolean retries(SavedComparison saved) {
        Origin origin = saved.origin();
        return !saved.errors().isEmpty()
                && !(Objects.equals(origin.pluginTimeout(), shared.pluginTimeout())
                        && origin.version().equals(Release.VERSION));
    }

    @Override
    public String toString() {
        return coding.name() + " on " + channel.rules().name() + " at " + lengths + " bits"
                + (inputs == InputKind.RANDOM ? "" : ", inputs " + inputs.label())
                + (noise().present() ? ", noise " + NoiseDescription.of(noise()) : "")
                + (shared.seedsListed() ? ", seed " + seed : "");
    }
}
