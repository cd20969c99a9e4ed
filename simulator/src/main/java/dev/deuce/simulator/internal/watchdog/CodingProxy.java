package dev.deuce.simulator.internal.watchdog;

import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Passes every call into a coding, its protocols, players and walks through an interceptor. Dynamic proxies forward
 * whatever methods the interfaces have, default ones included.
 *
 * @param name the coding's name, which is answered without a call; null to ask the coding
 */
public record CodingProxy(@Nullable String name, Interceptor interceptor) {
    private static final Set<Type> PROXIED = Set.of(Coding.class, Protocol.class, Player.class, Walk.class);
    private static final Map<Method, String> CALL_NAMES = new ConcurrentHashMap<>();

    /** Makes a call such as {@code move()}, and returns its result. */
    @FunctionalInterface
    public interface Interceptor {
        Object call(String call, Callable<?> code);
    }

    public Coding around(Coding coding) {
        return (Coding) wrap(Coding.class, coding);
    }

    @SuppressWarnings("NullAway") // A faulty coding's null is passed on.
    private Object wrap(Type type, Object value) {
        if (value == null) {
            // The coding's fault must reach the watchdog, if that is further out.
            return value;
        }
        if (value instanceof Optional<?> optional && type instanceof ParameterizedType generic) {
            return optional.map(content -> wrap(generic.getActualTypeArguments()[0], content));
        }
        if (type == Player.class) {
            return new InterceptedPlayer((Player) value, interceptor);
        }
        if (type instanceof Class<?> api && PROXIED.contains(api)) {
            return Proxy.newProxyInstance(
                    api.getClassLoader(), new Class<?>[] {api}, (proxy, method, args) -> forward(value, method, args));
        }
        return value;
    }

    private Object forward(Object target, Method method, Object @Nullable [] args) throws ReflectiveOperationException {
        if (name != null
                && method.getDeclaringClass() == Coding.class
                && method.getName().equals("name")) {
            return name;
        }
        String call = CALL_NAMES.computeIfAbsent(
                method, key -> (key.getDeclaringClass() == Walk.class ? "Walk." : "") + key.getName() + "()");
        Object result = interceptor.call(call, () -> {
            try {
                Object returned = method.invoke(target, args);
                // The interceptor takes null for a fault, and the proxy ignores what a void method returns.
                return method.getReturnType() == void.class ? target : returned;
            } catch (InvocationTargetException e) {
                throw Tasks.rethrow(e.getTargetException());
            }
        });
        return wrap(method.getGenericReturnType(), result);
    }

    /** Written out, because a player is called three times in every round, where reflection is too slow. */
    private record InterceptedPlayer(Player inner, Interceptor interceptor) implements Player {
        @Override
        public int move() {
            return (int) interceptor.call("move()", inner::move);
        }

        @Override
        public void observe(int peerMove) {
            interceptor.call("observe()", () -> {
                inner.observe(peerMove);
                return true;
            });
        }

        @Override
        public boolean done() {
            return (boolean) interceptor.call("done()", inner::done);
        }

        @Override
        public Bits received() {
            return (Bits) interceptor.call("received()", inner::received);
        }
    }
}
