package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes ascending starts as runs of neighbours, such as {@code 22-33} or {@code (5, 22-33)}. */
final class HeapRuns {
    static final Phrase NONE = Phrase.of("none", "таких нет");

    private final int mostRuns;
    private final boolean joinsNeighbours;
    private final List<String> runs = new ArrayList<>();
    private List<Long> first = List.of();
    private List<Long> greatest = List.of();
    private long length;
    private long count;
    private long leftOut;

    HeapRuns(int mostRuns, boolean joinsNeighbours) {
        this.mostRuns = mostRuns;
        this.joinsNeighbours = joinsNeighbours;
    }

    static Phrase text(List<List<Long>> starts, int mostRuns, boolean joinsNeighbours) {
        HeapRuns runs = new HeapRuns(mostRuns, joinsNeighbours);
        starts.forEach(runs::add);
        return runs.text();
    }

    void add(List<Long> start) {
        count++;
        greatest = start;
        if (joinsNeighbours && leftOut == 0 && length > 0 && continues(start)) {
            length++;
        } else if (length > 0 && runs.size() + 1 >= mostRuns) {
            leftOut++;
        } else {
            if (length > 0) {
                runs.add(openRun());
            }
            first = start;
            length = 1;
        }
    }

    long count() {
        return count;
    }

    Phrase text() {
        if (count == 0) {
            return NONE;
        }
        String shown = Stream.concat(runs.stream(), Stream.of(openRun())).collect(Collectors.joining(", "));
        return leftOut == 0
                ? Phrase.verbatim(shown)
                : Phrase.of(
                        "%s ... and %s more, up to %s",
                        "%s ... и ещё %s, до %s включительно", shown, leftOut, text(List.of(greatest), 1, false));
    }

    private boolean continues(List<Long> start) {
        int last = start.size() - 1;
        return start.get(last) == first.get(last) + length
                && (last == 0 || start.get(0).equals(first.get(0)));
    }

    private String openRun() {
        long from = first.get(first.size() - 1);
        String run = length == 1 ? Long.toString(from) : from + (from < 0 ? ".." : "-") + (from + length - 1);
        return first.size() == 1 ? run : "(" + first.get(0) + ", " + run + ")";
    }
}
