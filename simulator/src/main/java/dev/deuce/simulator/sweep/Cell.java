package dev.deuce.simulator.sweep;

import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.internal.Release;
import dev.deuce.simulator.internal.files.Sha256;
import dev.deuce.simulator.results.Origin;
import dev.deuce.simulator.results.Plugin;
import dev.deuce.simulator.results.SavedComparison;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** One point of a grid: what {@code compare} would run with one coding. */
record Cell(Stage stage, GridCoding coding, InputKind inputs, SymmetricNoise noise, Terms terms) {
    private static final int ID_DIGITS = 32;

    /** Names the cell's file after all that decides its results. Folders are kept for ever, so this must not change. */
    String id() {
        String identity = String.join(
                "\n",
                stage.channel().sha256(),
                coding.name(),
                coding.plugin().map(GridPlugin::content).orElse(""),
                stage.lengths().toString(),
                inputs.label(),
                Double.toHexString(noise.probability()));
        return Sha256.of(identity).substring(0, ID_DIGITS);
    }

    /** The first call on a stage solves its channel. */
    Settings settings() {
        OptionalLong roundCap = OptionalLong.of(stage.bounds().roundCap());
        return new Settings(
                stage.channel().rules(), stage.lengths(), inputs, terms.seed(), Optional.empty(), roundCap, noise);
    }

    SavedComparison saved(
            long requested,
            long completed,
            List<Results.Row> rows,
            List<Results.Absent> skipped,
            List<Results.Absent> errors) {
        List<Plugin> plugins = coding.plugin().map(GridPlugin::saved).stream().toList();
        Origin origin = new Origin(
                Release.VERSION, stage.channel().spec(), plugins, plugins.isEmpty() ? null : terms.pluginTimeout());
        Results results =
                new Results(settings(), requested, completed, stage.bounds().limit(), rows, skipped, errors);
        return SavedComparison.of(results, origin, terms.target(), List.of());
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
        long most = terms.stopping().most();
        return codings.equals(List.of(coding.name()))
                && settings.channel().hasRulesOf(stage.channel().rules())
                && settings.lengths().equals(stage.lengths())
                && settings.inputs() == inputs
                && settings.noise().equals(noise)
                && settings.seed() == terms.seed()
                && saved.target() == terms.target()
                && (results.requested() == most
                        || (terms.stopping().precision().isPresent() && results.requested() < most));
    }

    /** Tells whether the coding broke under another timeout than today's, and so deserves another try. */
    boolean retries(SavedComparison saved) {
        return !saved.errors().isEmpty() && !Objects.equals(saved.origin().pluginTimeout(), terms.pluginTimeout());
    }

    @Override
    public String toString() {
        return coding.name() + " on " + stage.channel().rules().name() + " at " + stage.lengths() + " bits"
                + (inputs == InputKind.RANDOM ? "" : ", inputs " + inputs.label())
                + (noise.present() ? ", noise " + Terms.plain(noise.probability()) : "");
    }
}
