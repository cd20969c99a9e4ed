package dev.deuce.simulator.cli;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;

/** A command line whose catalogue has one sound coding and three that go wrong. */
public final class FaultyCodings {
    /** A name that neither a shell nor a spreadsheet may interpret. */
    public static final String LOSSY = "@it's$lossy";

    private static final Coding NAIVE = Codings.installed().find("naive", Whitening.NONE);

    private FaultyCodings() {}

    public static Run run(String... args) {
        Codings catalogue = Codings.of(List.of(
                NAIVE,
                new Named(LOSSY, (channel, lengths) -> new Lossy(NAIVE.prepare(channel, lengths))),
                new Named("picky", (channel, lengths) -> {
                    throw new DeclinedException("not today");
                }),
                new Named("crashing", (channel, lengths) -> {
                    throw new IllegalStateException("a bug");
                })));
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        DeuceCommand deuce =
                new DeuceCommand(InputStream.nullInputStream(), OutputStream.nullOutputStream(), () -> catalogue);
        int status = Main.run(deuce, new PrintWriter(out), new PrintWriter(err), args);
        return new Run(status, out.toString(), err.toString());
    }

    private record Named(String name, BiFunction<Channel, Lengths, Protocol> preparation) implements Coding {
        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            return preparation.apply(channel, lengths);
        }
    }

    /** Throws on a quarter of all messages, and quotes the message so that a replay can be told from another trial. */
    private record Lossy(Protocol inner) implements Protocol {
        @Override
        public Player player(Side side, Bits message) {
            if (message.number(0, 2) == 0) {
                throw new IllegalStateException("cannot send " + message);
            }
            return inner.player(side, message);
        }

        @Override
        public String fingerprint() {
            return inner.fingerprint();
        }

        @Override
        public OptionalLong guarantee() {
            return OptionalLong.of(999);
        }
    }
}
