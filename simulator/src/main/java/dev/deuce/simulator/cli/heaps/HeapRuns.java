package dev.deuce.simulator.cli.heaps;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes ascending starts as runs of neighbours, such as {@code 22-33} or {@code (5, 22-33)}. */
final class HeapRuns {
    private final int mostRuns;
    private final List<String> runs = new ArrayList<>();
    private List<Long> first = List.of();
    private long length;
    private long count;
    private long leftOut;

    HeapRuns(int mostRuns) {
        this.mostRuns = mostRuns;
    }

    static String text(List<List<Long>> starts, int mostRuns, HeapPhrases words) {
        HeapRuns runs = new HeapRuns(mostRuns);
        starts.forEach(runs::add);
        return runs.text(words);
    }

    void add(List<Long> start) {
        count++;
        if (leftOut == 0 && length > 0 && continues(start)) {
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

    String text(HeapPhrases words) {
        if (count == 0) {
            return words.say("none");
        }
        String shown = Stream.concat(runs.stream(), Stream.of(openRun())).collect(Collectors.joining(", "));
        return leftOut == 0 ? shown : shown + " " + words.say("more", leftOut);
    }

    private boolean continues(List<Long> start) {
        int last = start.size() - 1;
        return start.get(last) == first.get(last) + length
                && (last == 0 || start.get(0).equals(first.get(0)));
    }

    private String openRun() {
        long from = first.get(first.size() - 1);
        String run = length == 1 ? Long.toString(from) : from + "-" + (from + length - 1);
        return first.size() == 1 ? run : "(" + first.get(0) + ", " + run + ")";
    }
}
