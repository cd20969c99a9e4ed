package dev.deuce.simulator.report;

import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.results.Origin;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.results.saved.SweepIndex;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Comparisons that differ only in their seed. Their trials are independent, and so can be counted together. */
record SeedPool(List<SavedComparison> members) {
    private static final int MOST_LISTED = 20;

    /** Returns the pools in the order of their first members. A seed counts once in each. */
    static List<SeedPool> of(List<SavedComparison> comparisons) {
        Map<List<?>, Map<Long, SavedComparison>> pools = new LinkedHashMap<>();
        for (SavedComparison comparison : comparisons) {
            pools.computeIfAbsent(allButSeed(comparison), first -> new LinkedHashMap<>())
                    .putIfAbsent(comparison.settings().seed(), comparison);
        }
        return pools.values().stream()
                .map(bySeed -> new SeedPool(List.copyOf(bySeed.values())))
                .toList();
    }

    private static List<?> allButSeed(SavedComparison comparison) {
        Results results = comparison.results();
        Origin origin = comparison.origin();
        return List.of(
                comparison.settings().withSeed(0),
                origin.plugins().stream().map(Origin.Plugin::sha256).toList(),
                comparison.target(),
                results.rows().stream()
                        .map(row -> List.of(PageRows.nameToday(comparison, row.coding()), row.guarantee()))
                        .toList(),
                results.skipped(),
                results.errors());
    }

    /** Returns one comparison with all the trials, under the first member's seed. */
    SavedComparison merged() {
        SavedComparison head = members.get(0);
        Results first = head.results();
        List<Results> all = members.stream().map(SavedComparison::results).toList();
        List<Results.Row> rows = IntStream.range(0, first.rows().size())
                .mapToObj(row -> {
                    Tally sum = new Tally();
                    all.forEach(results -> sum.addAll(results.rows().get(row).tally()));
                    return first.rows().get(row).withTally(sum);
                })
                .toList();
        return SavedComparison.of(
                new Results(
                        first.settings(),
                        all.stream().mapToLong(Results::requested).sum(),
                        all.stream().mapToLong(Results::completed).sum(),
                        first.limit(),
                        rows,
                        first.skipped(),
                        first.errors()),
                head.origin(),
                head.showsTarget() ? OptionalLong.of(head.target()) : OptionalLong.empty(),
                head.errors().stream().filter(error -> error.coding() == null).toList());
    }

    /** Marks the page's rows of the merged comparison. No one command repeats it, so they get that of the first member. */
    void label(List<Map<String, Object>> rows, int channel, SweepIndex goals) {
        List<Map<String, Object>> ofFirst = PageRows.of(members.get(0), channel, goals);
        String seeds = members.stream()
                        .limit(MOST_LISTED)
                        .map(member -> Long.toString(member.settings().seed()))
                        .collect(Collectors.joining(", "))
                + (members.size() > MOST_LISTED ? " and " + (members.size() - MOST_LISTED) + " more" : "");
        for (int i = 0; i < rows.size(); i++) {
            Object command = ofFirst.get(i).get("command");
            rows.get(i).compute("command", (key, old) -> command);
            rows.get(i).put("seed", "pooled");
            rows.get(i)
                    .merge(
                            "origin",
                            " Pooled seeds: " + seeds + ". The command repeats the first.",
                            (old, more) -> old + "" + more);
        }
    }
}
