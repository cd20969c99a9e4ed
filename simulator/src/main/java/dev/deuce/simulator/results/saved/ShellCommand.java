package dev.deuce.simulator.results.saved;

import java.util.StringJoiner;

/** Builds a command of Deuce that a user can paste into a POSIX shell. */
public final class ShellCommand {
    private final StringJoiner line = new StringJoiner(" ").add("./deuce");

    /** Adds a word, in quotes if it needs them. */
    public ShellCommand add(Object value) {
        String word = value.toString();
        line.add(word.matches("[\\w./:,+-][\\w./:,+=-]*") ? word : "'" + word.replace("'", "'\\''") + "'");
        return this;
    }

    public ShellCommand option(String name, Object value) {
        return add(name).add(value);
    }

    @Override
    public String toString() {
        return line.toString();
    }
}
