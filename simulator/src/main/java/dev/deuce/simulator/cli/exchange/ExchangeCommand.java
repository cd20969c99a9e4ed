package dev.deuce.simulator.cli.exchange;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.Protocols;
import dev.deuce.simulator.cli.exchange.ExchangeSetup.Round;
import dev.deuce.simulator.cli.options.CodingOptions;
import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.cli.options.TrialOptions;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Trial;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import dev.deuce.simulator.match.RoundListener;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deuce exchange}. */
@Command(
        name = "exchange",
        description = "Runs one refereed exchange of two bit strings, two files or a trial's inputs.",
        footer = {
            "%nExamples:",
            "  deuce exchange --a 10110010 --b 01101 --trace",
            "  deuce exchange --a-file photo.jpg --b-file notes.txt --out received",
            "  deuce exchange --channel rll:d=2,k=7 --a 10110010",
            "  deuce exchange --channel bmc --a 1011 --b 0110 --trace",
            "  deuce exchange --trial 17 --bits 5000"
        })
public final class ExchangeCommand extends FormattedCommand {
    private static final int ROUNDS_BETWEEN_CHECKS = 4096;

    @Mixin
    private MessageOptions messages;

    @Option(
            names = "--trial",
            paramLabel = "I",
            description = "Take the messages from trial I of compare, as --bits, --inputs and --seed make them.")
    private @Nullable Long trialNumber;

    @Option(names = "--trace", description = "Show every round.")
    private boolean trace;

    @Mixin
    private CodingOptions codingOptions;

    @Mixin
    private TrialOptions options;

    @Override
    public Integer call() throws IOException {
        Settings settings = options.settings();
        Coding coding = codingOptions.watched(settings.channel(), Whitening.NONE);
        Trial trial = trial(settings);
        Referee referee = settings.referee().withNoise(trial.disturbance());
        Lengths lengths = Lengths.of(trial.a(), trial.b());
        Protocol protocol = codingOptions.run(() ->
                trial.whitening().around(Protocols.prepare(coding, settings.channel(), lengths, settings.noise())));
        messages.prepareOutput(options.inputFiles(), codingOptions.jars());

        ExchangeSetup setup = new ExchangeSetup(coding.name(), settings.channel(), protocol, trial, trace);
        // The table is printed while the exchange runs, so that it shows how far a coding came before it hung.
        ExchangeTable table = codingOptions.run(() ->
                new ExchangeTable(format() == Format.TABLE ? out() : new PrintWriter(Writer.nullWriter()), setup));
        List<Round> rounds = new ArrayList<>();
        Outcome outcome = codingOptions.run(() -> trace
                ? referee.play(
                        protocol,
                        protocol,
                        trial.a(),
                        trial.b(),
                        tracer(setup, format() == Format.TABLE ? table::round : rounds::add))
                : referee.play(protocol, trial.a(), trial.b()));
        if (outcome instanceof Outcome.Delivered delivered) {
            messages.write(delivered);
        }
        String fingerprint = format() == Format.JSON ? codingOptions.run(protocol::fingerprint) : null;
        print(out(), new ExchangeData(setup, rounds).result(out -> table.finish(outcome), outcome, fingerprint));
        if (trace && format() == Format.CSV && outcome instanceof Outcome.Failed failed) {
            err().println("Failed, " + failed.failure() + " (coding " + coding.name() + ")");
        }
        return ExitStatus.of(outcome instanceof Outcome.Delivered);
    }

    private Trial trial(Settings settings) throws IOException {
        if (messages.given() == (trialNumber != null)) {
            throw new IllegalArgumentException("give either the messages (--a, --a-file, --b, --b-file) or --trial");
        }
        if (trialNumber != null) {
            return settings.trial(trialNumber);
        }
        if (given("--seed") && !given("--noise")) {
            throw new IllegalArgumentException("--seed applies only with --trial or --noise");
        }
        for (String option : List.of("--bits", "--inputs")) {
            if (given(option)) {
                throw new IllegalArgumentException(option + " applies only with --trial");
            }
        }
        return new Trial(
                messages.read(Side.A, settings.channel()),
                messages.read(Side.B, settings.channel()),
                settings.whitening().orElse(Whitening.STANDARD),
                settings.disturbance(0));
    }

    /** Numbers the rounds for a view, and ends the exchange when nobody reads the trace any more. */
    private RoundListener tracer(ExchangeSetup setup, Consumer<Round> view) {
        Channel channel = setup.channel();
        IntUnaryOperator hearingOfA = setup.trial().disturbance().hearing(channel, Side.A);
        IntUnaryOperator hearingOfB = setup.trial().disturbance().hearing(channel, Side.B);
        AtomicLong round = new AtomicLong();
        return (moveA, moveB, next) -> {
            // A forbidden round ends the exchange before anybody listens, so nothing in it is misheard.
            boolean disturbed = setup.noisy() && next != Channel.FORBIDDEN;
            int heardByA = disturbed ? hearingOfA.applyAsInt(moveB) : channel.heard(Side.A, moveA, moveB);
            int heardByB = disturbed ? hearingOfB.applyAsInt(moveA) : channel.heard(Side.B, moveB, moveA);
            view.accept(new Round(round.incrementAndGet(), moveA, moveB, next, heardByA, heardByB));
            if (round.get() % ROUNDS_BETWEEN_CHECKS == 0 && out().checkError()) {
                throw new UncheckedIOException(new IOException(ExitStatus.OUTPUT_LOST));
            }
        };
    }
}
