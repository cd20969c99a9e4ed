package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Player;

/** Codings that decode wrongly on one family of inputs each. */
public final class Garbled {
    private Garbled() {}

    /** Flips what it received when a condition on that and on its own message holds. */
    abstract static class Garbling extends Plain {
        abstract boolean when(String own, String heard);

        @Override
        Player player(Prepared protocol, Side side, Bits message) {
            return new Sender(protocol, side, message) {
                @Override
                public Bits received() {
                    Bits right = super.received();
                    return when(message.toString(), right.toString()) ? right.complement() : right;
                }
            };
        }
    }

    public static final class WrongWhenSilent extends Garbling {
        @Override
        boolean when(String own, String heard) {
            return own.isEmpty() && heard.length() > 20;
        }
    }

    public static final class WrongWhenUnequal extends Garbling {
        @Override
        boolean when(String own, String heard) {
            return own.length() >= 5 && heard.length() >= own.length() + 20;
        }
    }

    public static final class WrongOnOnePair extends Garbling {
        @Override
        boolean when(String own, String heard) {
            return own.equals("10110") && heard.equals("00111");
        }
    }

    public static final class WrongOnAllOnes extends Garbling {
        @Override
        boolean when(String own, String heard) {
            return own.length() == heard.length() && heard.matches("1{40,}");
        }
    }

    public static final class WrongOnAPattern extends Garbling {
        @Override
        boolean when(String own, String heard) {
            // Equal and complementary messages, which are structured, never have both a like and an unlike bit.
            return own.length() == heard.length() && own.matches("00.{8,}") && heard.startsWith("011");
        }
    }
}
