package dev.deuce.core.game.heaps;

import dev.deuce.core.game.GameTooLargeException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/** All combinations of the parameters' values, numbered in ascending order. */
final class Grid {
    static final int MAX_STARTS = 30_000_000;

    private static final long SMALL = 1000;

    final Fit fit;
    final List<Axis> axes;
    final int size;

    Grid(Fit fit) {
        this.fit = fit;
        Map<Variable, Range> ranges = new EnumMap<>(Variable.class);
        fit.parameters.forEach(name -> ranges.put(name, new Range(name.text, 1, OptionalLong.empty())));
        fit.starts.ranges.forEach(range -> ranges.put(Variable.valueOf(range.parameter()), range));
        List<Axis> found = new ArrayList<>();
        for (Variable name : fit.parameters) {
            Range range = Objects.requireNonNull(ranges.get(name));
            Axis.Probe probe = probe(name, ranges);
            Axis axis =
                    range.to().isPresent() ? Axis.given(fit, range, probe) : Axis.open(fit, name, range.from(), probe);
            ranges.put(name, axis.range());
            found.add(axis);
        }
        axes = List.copyOf(found);
        double count = axes.stream()
                .mapToDouble(axis -> (double) (axis.to() - axis.from()) + 1)
                .reduce(1, (x, y) -> x * y);
        if (count > MAX_STARTS) {
            throw new GameTooLargeException(
                    "the game is too large: it has more than " + MAX_STARTS + " starts; narrow the range");
        }
        size = (int) count;
    }

    /** Sets the parameters and the heaps of a start. */
    Scope place(int index, Scope scope) {
        for (int i = 0; i < axes.size(); i++) {
            scope.setParameter(axes.get(i).parameter(), value(index, i));
        }
        fit.place(scope);
        return scope;
    }

    List<Long> values(int index) {
        return switch (axes.size()) {
            case 0 -> List.of();
            case 1 -> List.of(value(index, 0));
            default -> List.of(value(index, 0), value(index, 1));
        };
    }

    boolean isNearEnd(int index) {
        for (int i = 0; i < axes.size(); i++) {
            if (axes.get(i).isNearEnd(value(index, i))) {
                return true;
            }
        }
        return false;
    }

    private long value(int index, int axis) {
        if (axes.size() == 1) {
            return axes.get(0).from() + index;
        }
        long columns = axes.get(1).size();
        return axes.get(axis).from() + (axis == 0 ? index / columns : index % columns);
    }

    /**
     * Tells whether a value gives a start with some value of the other parameter. It tries the ends of that range and the
     * same value, and for a small value also the first thousand.
     */
    private Axis.Probe probe(Variable name, Map<Variable, Range> ranges) {
        Variable otherName = name == Variable.K ? Variable.S : Variable.K;
        Range other = ranges.getOrDefault(otherName, Range.of(otherName.text, 0, 0));
        long last = other.to().orElse(Long.MAX_VALUE);
        Scope scope = new Scope(fit.starts.heapCount());
        Mover mover = new Mover(fit.game, scope);
        LongPredicate startsWith = otherValue -> {
            scope.setParameter(otherName, otherValue);
            fit.place(scope);
            return mover.isStart(scope);
        };
        return value -> {
            scope.setParameter(name, value);
            try {
                boolean found = startsWith.test(other.from());
                if (!found && last > other.from()) {
                    long dense = Math.min(last, other.from() + (value <= SMALL ? SMALL : 0));
                    found = startsWith.test(other.to().orElse(other.from()))
                            || (value > other.from() && value < last && startsWith.test(value))
                            || LongStream.rangeClosed(other.from(), dense).anyMatch(startsWith);
                }
                return found ? Axis.Probe.Finding.START : Axis.Probe.Finding.NO_START;
            } catch (GameTooLargeException overflow) {
                return Axis.Probe.Finding.OVERFLOW;
            }
        };
    }
}
