package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Player;

/** Plays each bit and then its negative, which restores the score whatever was heard. It believes the first copy. */
public class Mirror extends Plain {
    @Override
    Player player(Prepared protocol, Side side, Bits message) {
        return new Sender(protocol, side, message) {
            @Override
            public int move() {
                int index = heard.length() / 2;
                return index < message.length() && bit(index) ? 1 + heard.length() % 2 : 0;
            }

            @Override
            public void observe(int peerMove) {
                heard.append(peerMove);
                afterRound(heard.toString());
            }

            @Override
            public boolean done() {
                return heard.length() == 2 * Math.max(lengths.a(), lengths.b());
            }

            @Override
            public Bits received() {
                atEnd(side, heard.toString());
                String firstCopies = heard.toString().replaceAll("(.).", "$1").replace('2', '1');
                return Bits.parse(firstCopies.substring(0, lengths.sentBy(side.peer())));
            }
        };
    }

    void afterRound(String heard) {}

    void atEnd(Side side, String heard) {}

    static boolean garbled(String heard) {
        return heard.length() % 2 == 0
                && !heard.replaceAll("..", "$0,").replaceAll("00,|12,", "").isEmpty();
    }

    static void refuseIfGarbled(String heard) {
        if (garbled(heard)) {
            throw new ImpossibleMoveException("the copies differ");
        }
    }

    /** Says at the end that it cannot decode. */
    public static final class Careful extends Mirror {
        @Override
        void atEnd(Side side, String heard) {
            refuseIfGarbled(heard);
        }
    }

    /** Only side A says so. */
    public static final class HalfCareful extends Mirror {
        @Override
        void atEnd(Side side, String heard) {
            refuseIfGarbled(side == Side.A ? heard : "");
        }
    }

    /** Says so at once. */
    public static final class GivesUp extends Mirror {
        @Override
        void afterRound(String heard) {
            refuseIfGarbled(heard);
        }
    }

    /** Throws, but only once it has heard 12 bits. */
    public static final class Crashes extends Mirror {
        @Override
        void afterRound(String heard) {
            if (heard.length() == 24 && garbled(heard)) {
                throw new ArithmeticException("no such pair");
            }
        }
    }
}
