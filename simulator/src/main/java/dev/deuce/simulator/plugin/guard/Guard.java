package dev.deuce.simulator.plugin.guard;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.core.spec.Spec;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The one wrapper round a coding that is not Deuce's own. It makes every call into the coding, its protocols, players and
 * walks as a {@link GuardedCall}. The name and the description are read once, so listing the coding cannot hang.
 *
 * @param watchdog times {@link #with}, which is called before any run begins
 */
public record Guard(GuardedCall calls, String description, Coding inner, Watchdog watchdog) implements Coding {
    private static final Map<Method, String> CALL_NAMES = new ConcurrentHashMap<>();

    /** Returns a coding that is built in or guarded as it is, and any other inside a guard. */
    public static Coding around(Coding coding, Watchdog watchdog) {
        Coding source = Codings.source(coding);
        return Codings.isBuiltIn(coding) || source instanceof Guard
                ? coding
                : make(source.getClass(), () -> coding, watchdog);
    }

    /** Constructs a coding inside a guard, or throws {@link CodingException}. */
    public static Coding make(Class<?> type, Callable<?> constructor, Watchdog watchdog) {
        HeapReserve.fill();
        GuardedCall unnamed = new GuardedCall(type.getName(), type.getClassLoader());
        return watchdog.run(() -> {
            Coding coding = (Coding) unnamed.make("the constructor", constructor);
            GuardedCall named = unnamed.named(unnamed.make("name()", coding::name));
            String description =
                    unnamed.make("description()", () -> Objects.requireNonNullElse(coding.description(), ""));
            return new Guard(named, description.replaceAll("\\p{Cc}+", " ").strip(), coding, watchdog);
        });
    }

    @Override
    public String name() {
        return calls.coding();
    }

    @Override
    public Coding with(Spec spec) {
        GuardedCall chosen = calls.named(spec.toString());
        try {
            Coding coding =
                    watchdog.run(() -> chosen.make("with()", IllegalArgumentException.class, () -> inner.with(spec)));
            return new Guard(chosen, description, coding, watchdog);
        } catch (IllegalArgumentException refusal) {
            throw new IllegalArgumentException(spec + ": " + refusal.getMessage(), refusal);
        }
    }

    @Override
    public Coding forNoise(Noise noise) {
        return new Guard(
                calls,
                description,
                calls.make("forNoise()", DeclinedException.class, () -> inner.forNoise(noise)),
                watchdog);
    }

    @Override
    public boolean takesHiddenMoves() {
        return calls.make("takesHiddenMoves()", inner::takesHiddenMoves);
    }

    @Override
    public boolean takesSignals() {
        return calls.make("takesSignals()", inner::takesSignals);
    }

    @Override
    public Protocol prepare(Channel channel, Lengths lengths) {
        return proxy(
                Protocol.class,
                calls.make("prepare()", DeclinedException.class, () -> inner.prepare(channel, lengths)));
    }

    /** A proxy forwards whatever methods the interface has, default ones included. */
    private <T> T proxy(Class<T> type, Object target) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    String call = CALL_NAMES.computeIfAbsent(
                            method, key -> (type == Walk.class ? "Walk." : "") + key.getName() + "()");
                    return guarded(method.getReturnType(), calls.make(call, () -> {
                        try {
                            Object returned = method.invoke(target, arguments);
                            // Null would be taken for a fault.
                            return method.getReturnType() == void.class ? true : returned;
                        } catch (InvocationTargetException e) {
                            throw Tasks.rethrow(e.getTargetException());
                        }
                    }));
                }));
    }

    private Object guarded(Class<?> type, Object result) {
        if (result instanceof Optional<?> walk) {
            return walk.map(start -> proxy(Walk.class, start));
        }
        if (type == Player.class) {
            return new GuardedPlayer((Player) result, calls);
        }
        return type == Walk.class ? proxy(Walk.class, result) : result;
    }

    /** Written out, because a player is called three times in every round, where reflection is too slow. */
    private record GuardedPlayer(Player inner, GuardedCall calls) implements Player {
        @Override
        public int move() {
            return calls.make("move()", inner::move);
        }

        @Override
        public void observe(int peerMove) {
            calls.make("observe()", ImpossibleMoveException.class, () -> {
                inner.observe(peerMove);
                return true;
            });
        }

        @Override
        public boolean done() {
            return calls.make("done()", inner::done);
        }

        @Override
        public Bits received() {
            return calls.make("received()", ImpossibleMoveException.class, inner::received);
        }

        @Override
        public Optional<Bits> bestGuess() {
            return calls.make("bestGuess()", inner::bestGuess);
        }
    }
}
