package dev.deuce.simulator.match;

/** A watchdog's eye on one coding. */
record Watch(Watchdog watchdog, String coding) {
    <T> T call(String call, Watchdog.Task<T, ?> code) {
        return watchdog.call(coding, call, code);
    }

    /** Makes a call whose contract lets it refuse with an exception. */
    <T> T call(String call, Class<? extends RuntimeException> refusal, Watchdog.Task<T, ?> code) {
        try {
            return call(call, code);
        } catch (CodingException e) {
            throw refusal.isInstance(e.getCause()) ? refusal.cast(e.getCause()) : e;
        }
    }
}
