package dev.deuce.core.game.heaps;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.expression.Variable;
import dev.deuce.core.game.heaps.solver.MoveGenerator;
import dev.deuce.core.game.heaps.solver.SolverLimits;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/** All combinations of the parameters' values, numbered in ascending order. */
final class StartGrid {
    static final int MAX_STARTS = SolverLimits.FULL.starts();

    private static final long SMALL = 1000;

    final CheckedGame checked;
    final List<ScanRange> axes = new ArrayList<>();
    final int size;

    StartGrid(CheckedGame checked) {
        this.checked = checked;
        Map<Variable, Range> ranges = new EnumMap<>(Variable.class);
        checked.parameters.forEach(name -> ranges.put(name, new Range(name.text, 1, OptionalLong.empty())));
        checked.starts.ranges.forEach(range -> ranges.put(Variable.valueOf(range.parameter()), range));
        for (Variable name : checked.parameters) {
            ScanRange axis = ScanRange.of(checked, Objects.requireNonNull(ranges.get(name)), probe(name, ranges));
            ranges.put(name, axis.range());
            axes.add(axis);
        }
        double count = axes.stream().mapToDouble(ScanRange::size).reduce(1, (x, y) -> x * y);
        if (count > checked.game.limits.starts()) {
            throw Phrase.of(
                            "the game is too large: it has more than %s starts; --range can leave fewer",
                            "игра слишком велика: начальных позиций больше %s; сократить их число позволяет --range",
                            checked.game.limits.starts())
                    .tooLarge();
        }
        size = (int) count;
    }

    /** Sets the parameters and the heaps of a start. */
    Scope setStart(int index, Scope scope) {
        for (int i = 0; i < axes.size(); i++) {
            scope.setParameter(axes.get(i).parameter(), value(index, i));
        }
        checked.setStartHeaps(scope);
        return scope;
    }

    List<Long> values(int index) {
        return switch (axes.size()) {
            case 0 -> List.of();
            case 1 -> List.of(value(index, 0));
            default -> List.of(value(index, 0), value(index, 1));
        };
    }

    int index(List<Long> values) {
        long index = 0;
        for (int i = 0; i < axes.size(); i++) {
            index = index * axes.get(i).size() + values.get(i) - axes.get(i).from();
        }
        return (int) index;
    }

    /** An answer can have millions of starts, so their values are boxed only when they are read. */
    List<List<Long>> values(int[] indices) {
        return new AbstractList<>() {
            @Override
            public List<Long> get(int index) {
                return values(indices[index]);
            }

            @Override
            public int size() {
                return indices.length;
            }
        };
    }

    /**
     * Tells whether a start is so near a range's end, past which the game goes on, that its set may have members there.
     * The rule of thumb is that one member is at most twice the rules' largest divisor times the one before.
     */
    boolean isNearEnd(int index) {
        long gap = 2 * Math.max(2, checked.magnitudes.divisor());
        for (int i = 0; i < axes.size(); i++) {
            if (axes.get(i).beyond() != ScanRange.Beyond.NOTHING
                    && value(index, i) > axes.get(i).to() / gap) {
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
     * Returns a test of whether a value of one parameter gives a start for some value of the other. Of the other it
     * tries only the ends of the range, the same value and, if that is small, the first thousand values.
     */
    private LongFunction<ScanRange.Probe> probe(Variable name, Map<Variable, Range> ranges) {
        Variable otherName = name == Variable.K ? Variable.S : Variable.K;
        Range other = ranges.getOrDefault(otherName, Range.of(otherName.text, 0, 0));
        long last = other.to().orElse(Long.MAX_VALUE);
        Scope scope = new Scope(checked.starts.heapCount());
        MoveGenerator generator = new MoveGenerator(checked.game.rules(), scope);
        LongPredicate startsWith = otherValue -> {
            scope.setParameter(otherName, otherValue);
            checked.setStartHeaps(scope);
            return generator.isStart(scope);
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
                return found ? ScanRange.Probe.START : ScanRange.Probe.NO_START;
            } catch (GameTooLargeException overflow) {
                return ScanRange.Probe.OVERFLOW;
            }
        };
    }
}
