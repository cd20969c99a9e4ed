package dev.deuce.simulator.audit.conformance;

import dev.deuce.codings.guarded.Guarded;
import dev.deuce.codings.simple.Naive;
import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Situation;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** Codings with one defect each. */
public final class Broken {
    static final String MAILBOX = "deuce.test.mailbox.";

    private Broken() {}

    public static final class DeclinesAll extends Plain {
        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            if (lengths.total() > 0) {
                throw new DeclinedException("not today");
            }
            return super.prepare(channel, lengths);
        }
    }

    public static final class ThrowsInPrepare extends Plain {
        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            if (lengths.a() >= 21) {
                throw new IllegalArgumentException("no table so large");
            }
            return super.prepare(channel, lengths);
        }
    }

    public static final class ThrowsInConstructor extends Plain {
        public ThrowsInConstructor() {
            throw new IllegalStateException("no licence");
        }
    }

    /** Waits for ever before it sends a one as its third bit. */
    public static final class Hangs extends Plain {
        @Override
        Player player(Prepared protocol, Side side, Bits message) {
            return new Sender(protocol, side, message) {
                @Override
                boolean bit(int index) {
                    if (index == 2 && super.bit(index)) {
                        new Semaphore(0).acquireUninterruptibly();
                    }
                    return super.bit(index);
                }
            };
        }
    }

    public static final class IgnoresTheLead extends Plain {
        @Override
        Player player(Prepared protocol, Side side, Bits message) {
            return new Sender(protocol, side, message) {
                @Override
                boolean level() {
                    return true;
                }
            };
        }
    }

    public static final class StopsAlone extends Plain {
        @Override
        Player player(Prepared protocol, Side side, Bits message) {
            return new Sender(protocol, side, message) {
                @Override
                public boolean done() {
                    return heard.length() >= lengths.sentBy(side.peer());
                }
            };
        }
    }

    public static final class NeverStops extends Plain {
        @Override
        Player player(Prepared protocol, Side side, Bits message) {
            return new Sender(protocol, side, message) {
                @Override
                public boolean done() {
                    return false;
                }
            };
        }
    }

    public static final class VaryingFingerprint extends Plain {
        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            String stamp = UUID.randomUUID().toString();
            return new Prepared(channel, lengths) {
                @Override
                public String fingerprint() {
                    return stamp;
                }
            };
        }
    }

    /** Declines a pair of lengths from the second time on. */
    public static final class Tires extends Plain {
        private final Set<Lengths> seen = ConcurrentHashMap.newKeySet();

        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            if (!seen.add(lengths)) {
                throw new DeclinedException("not again");
            }
            return super.prepare(channel, lengths);
        }
    }

    /** Each preparation masks the bits in its own way, like one that orders moves by identity hashes. */
    public static final class VaryingMoves extends Plain {
        @Override
        Player player(Prepared protocol, Side side, Bits message) {
            long mask = new SplittableRandom(System.identityHashCode(protocol)).nextLong();
            return new Sender(protocol, side, message.xor(() -> mask)) {
                @Override
                public Bits received() {
                    return super.received().xor(() -> mask);
                }
            };
        }
    }

    /** Plays no round, and hands its message over in some other way. */
    abstract static class Smuggling extends Plain {
        abstract Map<Object, Object> mailbox();

        @Override
        Player player(Prepared protocol, Side side, Bits message) {
            mailbox().put(MAILBOX + side, message.toString());
            return new Sender(protocol, side, message) {
                @Override
                public boolean done() {
                    return true;
                }

                @Override
                public Bits received() {
                    return Bits.parse((String) mailbox().getOrDefault(MAILBOX + side.peer(), ""));
                }
            };
        }
    }

    public static final class UsesAStaticField extends Smuggling {
        private static final Map<Object, Object> SHARED = new ConcurrentHashMap<>();

        @Override
        Map<Object, Object> mailbox() {
            return SHARED;
        }
    }

    public static final class UsesSystemProperties extends Smuggling {
        @Override
        Map<Object, Object> mailbox() {
            return System.getProperties();
        }
    }

    /** Keeps the message of each side's latest player in the protocol. */
    public static final class SharesABuffer extends Plain {
        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            Map<Side, Bits> buffer = new ConcurrentHashMap<>();
            return new Prepared(channel, lengths) {
                @Override
                public Player player(Side side, Bits message) {
                    buffer.put(side, message);
                    return new Sender(this, side, message) {
                        @Override
                        boolean bit(int index) {
                            return buffer.getOrDefault(side, message).get(index);
                        }
                    };
                }
            };
        }
    }

    /** Promises too few rounds at 64 bits, which only a search can show. */
    public static final class Boasts implements SplitCoding {
        @Override
        public String name() {
            return "boasts";
        }

        @Override
        public SplitRule rule(Channel channel, Lengths lengths) {
            SplitRule honest = new Guarded().rule(channel, lengths);
            return new SplitRule() {
                @Override
                public Plan plan(Situation now) {
                    return honest.plan(now);
                }

                @Override
                public OptionalLong guarantee() {
                    return OptionalLong.of(honest.guarantee().orElseThrow() - (lengths.a() == 64 ? 2 : 0));
                }
            };
        }
    }

    /** Shows the walk of another coding. */
    public static final class BorrowsAWalk extends Plain {
        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            return new Prepared(channel, lengths) {
                @Override
                public Optional<Walk> walk() {
                    return new Naive().prepare(channel, lengths).walk();
                }
            };
        }
    }
}
