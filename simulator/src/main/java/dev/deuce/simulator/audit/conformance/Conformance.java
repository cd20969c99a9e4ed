package dev.deuce.simulator.audit.conformance;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.simulator.audit.WorstCaseSearch;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.plugin.guard.CodingException;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Checks that a coding keeps the contracts of {@link Coding}, {@link Protocol} and {@link Walk}.
 *
 * <p>A pass is evidence from some thousands of inputs, not a proof. An instance of this class is immutable. The same
 * settings give the same report, unless the coding itself varies from run to run.
 */
public final class Conformance {
    private static final int DEFAULT_BITS = 5000;

    /** A built-in coding may solve a large channel for minutes, which is no hang. */
    private static final Duration BUILT_IN_PATIENCE = Duration.ofDays(365);

    /** Stands for the default of the largest lengths, which depends on the channel. */
    private static final Lengths UNSET = new Lengths(0, 0);

    private final CodingSource source;
    private final Settings settings;
    private final Duration patience;

    private Conformance(CodingSource source, Whitening whitening) {
        this(source, Settings.of(Channels.rps(), UNSET).withWhitening(whitening), Watchdog.DEFAULT_PATIENCE);
    }

    private Conformance(CodingSource source, Settings settings, Duration patience) {
        this.source = source;
        this.settings = settings;
        this.patience = patience;
    }

    /** Checks a class that has a constructor without arguments. Each side loads it in a class loader of its own. */
    public static Conformance of(Class<? extends Coding> type) {
        return new Conformance(CodingSource.ofClass(type), Whitening.STANDARD);
    }

    /**
     * Checks an instance as it is, with no whitening added. Both sides share it and its static fields, so {@link
     * Check#ISOLATION} is weaker than for a class.
     */
    public static Conformance of(Coding coding) {
        return new Conformance(CodingSource.ofInstance(coding), Whitening.NONE);
    }

    /**
     * Checks the coding that a spec such as {@code mine:depth=3} names, among the installed ones and those of some jars.
     * Each side loads it in a class loader of its own.
     */
    public static Conformance named(String spec, List<Path> jars) {
        return new Conformance(CodingSource.named(spec, List.copyOf(jars)), Whitening.STANDARD);
    }

    /** Returns this suite on another channel than {@link Channels#rps()}. */
    public Conformance withChannel(Channel other) {
        return new Conformance(source, settings.withChannel(other), patience);
    }

    /**
     * Returns this suite with other largest lengths than 5000 bits for each side that has more than one move.
     *
     * @throws IllegalArgumentException unless they have from 1 to {@link WorstCaseSearch#MAX_BITS} bits together
     */
    public Conformance withLargest(Lengths lengths) {
        if (lengths.total() < 1 || lengths.total() > WorstCaseSearch.MAX_BITS) {
            throw new IllegalArgumentException("the conformance suite takes from 1 to " + WorstCaseSearch.MAX_BITS
                    + " bits in both messages together, not " + lengths.total());
        }
        return new Conformance(source, settings.withLengths(lengths), patience);
    }

    /** Returns this suite with other random inputs. */
    public Conformance withSeed(long other) {
        return new Conformance(source, settings.withSeed(other), patience);
    }

    /** Returns this suite with another whitening around the coding; for a class or a name it is the standard one. */
    public Conformance withWhitening(Whitening other) {
        return new Conformance(source, settings.withWhitening(other), patience);
    }

    /**
     * Returns this suite with a cap on the rounds of an exchange, in place of the referee's default, which a guarantee
     * raises.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Conformance withRoundCap(long rounds) {
        Settings capped = settings.withRoundCap(rounds);
        // The referee checks the range.
        capped.referee();
        return new Conformance(source, capped, patience);
    }

    /**
     * Returns this suite with every input played once more, under noise. {@link Check#SAFETY} and {@link
     * Check#FINISHING} must hold there too, and no call may fail or hang. A player that cannot decode must play to the
     * end and say so from {@code received}. That and wrong messages are only counted, in {@link
     * ConformanceReport#underNoise}.
     *
     * @throws IllegalArgumentException here or from {@link #withChannel}, if the channel hides moves
     */
    public Conformance withNoise(Noise noise) {
        return new Conformance(source, settings.withNoise(noise), patience);
    }

    /**
     * Returns this suite with another wait than {@link Watchdog#DEFAULT_PATIENCE} for one call into the coding. A
     * built-in coding is not timed.
     */
    public Conformance withPatience(Duration other) {
        return new Conformance(source, settings, other);
    }

    /**
     * Runs every check. A coding that throws or hangs gets a failed report.
     *
     * @throws IllegalArgumentException if the coding cannot be found or loaded, or refuses its parameters
     */
    public ConformanceReport run() {
        Channel channel = settings.channel();
        Whitening whitening = settings.whitening().orElseThrow();
        if (settings.lengths().equals(UNSET)) {
            return withLargest(Lengths.parse(Integer.toString(DEFAULT_BITS), channel))
                    .run();
        }
        Duration wait = source.builtIn() ? BUILT_IN_PATIENCE : patience;
        Findings findings = new Findings(source, settings.noise());
        PerSide<Coding> codings;
        try {
            codings = PerSide.of(side -> source.factory().apply(side, wait));
        } catch (CodingException | CodingSource.Unloadable e) {
            findings.fail(Check.ACCEPTANCE, "it cannot be made: " + e.getMessage());
            findings.stop("the coding could not be made");
            return findings.report(source.label());
        }
        Corpus corpus = new Corpus(channel, settings.lengths(), settings.seed(), whitening);
        new Suite(new ExchangeRunner(settings, codings), corpus, new Watchdog(wait), findings).run();
        return findings.report(codings.a().name());
    }
}
