package dev.deuce.bench;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.Fingerprint;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/**
 * The baseline of the obvious implementation: the optimal split of the standard channel on intervals as long as the
 * whole message, which takes quadratic time.
 */
final class BigIntegerCoding implements Coding {
    private static final BigInteger THREE = BigInteger.valueOf(3);
    // The weight 1/L of keeping a lead, in units of 2^-30.
    private static final BigInteger KEEP = BigInteger.valueOf(Math.round(0.2397885 * (1 << 30)));

    @Override
    public String name() {
        return "big-integer";
    }

    @Override
    public Protocol prepare(Channel channel, Lengths lengths) {
        if (!channel.equals(Channels.rps())) {
            throw new DeclinedException("it needs the standard channel");
        }
        return new Protocol() {
            @Override
            public Player player(Side side, Bits message) {
                return new IntervalPlayer(side, message, lengths.sentBy(side.peer()));
            }

            @Override
            public String fingerprint() {
                return Fingerprint.of(channel, lengths, name());
            }
        };
    }

    private static final class IntervalPlayer implements Player {
        private final Channel channel = Channels.rps();
        private final Side side;
        private final int peerLength;
        private BigInteger ownCount;
        private BigInteger peerCount;
        private BigInteger offset;
        private BigInteger received = BigInteger.ZERO;
        private int state = channel.start();
        private BigInteger[] peerParts = {};
        private int move;

        IntervalPlayer(Side side, Bits message, int peerLength) {
            this.side = side;
            this.peerLength = peerLength;
            ownCount = BigInteger.ONE.shiftLeft(message.length());
            peerCount = BigInteger.ONE.shiftLeft(peerLength);
            offset = new BigInteger(1, message.toBytes()).shiftRight(-message.length() & 7);
        }

        @Override
        public int move() {
            int order = ownCount.compareTo(peerCount);
            boolean sends = order > 0 || (order == 0 && side == Side.A);
            BigInteger[] ownParts = parts(side, ownCount, sends);
            peerParts = parts(side.peer(), peerCount, !sends);
            for (move = 0; offset.compareTo(ownParts[move]) >= 0; move++) {
                offset = offset.subtract(ownParts[move]);
            }
            ownCount = ownParts[move];
            return move;
        }

        @Override
        public void observe(int peerMove) {
            for (int earlier = 0; earlier < peerMove; earlier++) {
                received = received.add(peerParts[earlier]);
            }
            peerCount = peerParts[peerMove];
            state = channel.next(state, side, move, peerMove);
        }

        /** In a lead one side holds move 0, so the sender keeps the lead with that move too. */
        private BigInteger[] parts(Side mover, BigInteger count, boolean sendsInLead) {
            if (state == channel.start()) {
                BigInteger third = count.add(BigInteger.ONE).divide(THREE);
                return new BigInteger[] {third, count.subtract(third.shiftLeft(1)), third};
            }
            BigInteger[] parts = {count, BigInteger.ZERO, BigInteger.ZERO};
            if (sendsInLead) {
                parts[0] = count.multiply(KEEP).shiftRight(30).max(BigInteger.ONE);
                parts[channel.next(state, mover, 1, 0) == channel.start() ? 1 : 2] = count.subtract(parts[0]);
            }
            return parts;
        }

        @Override
        public boolean done() {
            return ownCount.equals(BigInteger.ONE) && peerCount.equals(BigInteger.ONE);
        }

        @Override
        public Bits received() {
            int words = (peerLength + 63) / 64;
            // A one on top fixes the length of the byte array.
            byte[] bytes =
                    received.shiftLeft(-peerLength & 63).setBit(64 * words).toByteArray();
            return Bits.generate(peerLength, ByteBuffer.wrap(bytes, 1, 8 * words)::getLong);
        }
    }
}
