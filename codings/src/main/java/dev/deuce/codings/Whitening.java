package dev.deuce.codings;

import dev.deuce.codings.internal.SplitMix64;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Protocol;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * XORs each side's message with a keyed stream of its own, so that ordinary messages (zeros, text, equal strings) take
 * as many rounds as random ones. It makes slow inputs rare, not impossible, and it is not secrecy.
 *
 * <p>The generator is SplitMix64 (Steele, Lea and Flood, 2014). Seeded with the key, its first output seeds A's stream
 * and its second B's.
 */
public final class Whitening {
    /** The whitening that is on by default; its key is 0. */
    public static final Whitening STANDARD = keyed(0);

    /** Leaves messages as they are. */
    public static final Whitening NONE = new Whitening(OptionalLong.empty());

    private final OptionalLong key;

    private Whitening(OptionalLong key) {
        this.key = key;
    }

    /** Returns the whitening with a key, which both sides must share. */
    public static Whitening keyed(long key) {
        return new Whitening(OptionalLong.of(key));
    }

    /** Returns the key, or nothing for {@link #NONE}. */
    public OptionalLong key() {
        return key;
    }

    /** Whitens the message that a side sends. Doing it twice gives the message back. */
    public Bits apply(Side sender, Bits message) {
        if (key.isEmpty()) {
            return message;
        }
        SplitMix64 seeds = new SplitMix64(key.getAsLong());
        long seedA = seeds.getAsLong();
        long seedB = seeds.getAsLong();
        return message.xor(new SplitMix64(sender == Side.A ? seedA : seedB));
    }

    /** Returns a protocol that whitens what it sends and restores what it receives. */
    public Protocol around(Protocol protocol) {
        return key.isEmpty() ? protocol : new WhitenedProtocol(protocol, this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Whitening that && key.equals(that.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return key.isEmpty() ? "no whitening" : "key " + key.getAsLong();
    }
}
