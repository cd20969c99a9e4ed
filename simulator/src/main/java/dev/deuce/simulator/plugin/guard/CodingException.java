package dev.deuce.simulator.plugin.guard;

import java.lang.reflect.InvocationTargetException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says that a call into a coding threw, returned null, did not return or filled the heap. The message names the coding and the call. */
public final class CodingException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_TEXT = 500;

    private final String coding;
    private final String reason;
    private final transient @Nullable Thread stuck;

    private CodingException(String coding, String reason, @Nullable Throwable cause, @Nullable Thread stuck) {
        super(coding + ": " + reason, cause);
        this.coding = coding;
        this.reason = reason;
        this.stuck = stuck;
    }

    static CodingException threw(String coding, String call, Throwable thrown) {
        // A constructor is called by reflection, which wraps what it throws.
        if ((thrown instanceof ServiceConfigurationError || thrown instanceof InvocationTargetException)
                && thrown.getCause() != null) {
            return threw(coding, call, thrown.getCause());
        }
        return new CodingException(coding, call + " threw " + describe(thrown) + place(thrown), thrown, null);
    }

    static CodingException returnedNull(String coding, String call) {
        return new CodingException(coding, call + " returned null", null, null);
    }

    static CodingException hung(String coding, String call, Duration patience, Thread stuck) {
        Optional<StackTraceElement> exit = Exits.caller(stuck.getStackTrace());
        if (exit.isPresent()) {
            return new CodingException(coding, call + " called System.exit" + place(exit.stream()), null, stuck);
        }
        String seconds =
                BigDecimal.valueOf(patience.toNanos(), 9).stripTrailingZeros().toPlainString();
        return new CodingException(
                coding,
                call + " did not return within " + seconds + " s; --plugin-timeout gives a slow coding more time",
                null,
                stuck);
    }

    static CodingException exhausted(HeapReserve.Exhausted error) {
        return new CodingException(error.coding, String.valueOf(error.getMessage()), null, error.thread);
    }

    /** Returns the name of the coding. */
    public String coding() {
        return coding;
    }

    /** Returns the message without the name, such as {@code move() returned null}. */
    public String reason() {
        return reason;
    }

    /** Returns the thread of a call that hung or filled the heap. If the call threw, the cause is what it threw. */
    public Optional<Thread> stuck() {
        return Optional.ofNullable(stuck);
    }

    /** One line on what a coding threw. Its {@code toString} is the coding's own code, and can fail too. */
    public static String describe(Throwable thrown) {
        if (thrown instanceof CodingException wrapper) {
            Throwable cause = wrapper.getCause();
            return cause == null ? "an error: " + wrapper.reason : describe(cause) + place(cause);
        }
        try {
            boolean mute = thrown.getMessage() == null && thrown.getCause() != null;
            String text = (thrown + (mute ? ": " + thrown.getCause() : "")).replaceAll("\\p{Cc}+", " ");
            if (thrown instanceof NoClassDefFoundError && thrown.getCause() instanceof ClassNotFoundException) {
                text += "; a plug-in must bring its own libraries";
            }
            return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
        } catch (Throwable again) {
            return thrown.getClass().getName();
        }
    }

    /** The innermost line of the coding's own source, which is all that its author needs of a stack trace. */
    private static String place(Throwable thrown) {
        try {
            return place(Stream.of(thrown.getStackTrace()));
        } catch (Throwable again) {
            return "";
        }
    }

    private static String place(Stream<StackTraceElement> frames) {
        return frames.takeWhile(frame -> !frame.getClassName().equals(GuardedCall.class.getName()))
                .filter(frame -> !frame.getClassName().matches("(java|jdk|sun|dev\\.deuce)\\..*"))
                .filter(frame -> frame.getFileName() != null && frame.getLineNumber() > 0)
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .findFirst()
                .orElse("");
    }
}
