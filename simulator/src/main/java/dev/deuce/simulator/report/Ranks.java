package dev.deuce.simulator.report;

import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.results.summary.Ranking;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Ranks the page's rows within each setting. In a sweep the rows of one setting come from several comparisons. */
final class Ranks {
    private record Setting(List<String> parts, boolean noisy) {}

    private record Entry(Map<String, Object> row, Tally tally) {}

    private final Map<Setting, List<Entry>> settings = new HashMap<>();

    /** Takes a comparison's rows, of which the first are those of its results. */
    void add(Results results, List<Map<String, Object>> rows) {
        for (int i = 0; i < results.rows().size(); i++) {
            Map<String, Object> row = rows.get(i);
            List<String> parts = Stream.of("channel", "bits", "inputs", "key", "noise", "noiseLabel", "seed")
                    .map(key -> String.valueOf(row.get(key)))
                    .toList();
            settings.computeIfAbsent(
                            new Setting(parts, results.settings().noise().present()), first -> new ArrayList<>())
                    .add(new Entry(row, results.rows().get(i).tally()));
        }
    }

    void writeIntoRows() {
        settings.forEach((setting, entries) -> {
            Ranking ranking = new Ranking(entries.stream().map(Entry::tally).toList(), setting.noisy());
            List<Integer> order = ranking.order();
            for (int i = 0; i < entries.size(); i++) {
                entries.get(i).row().put("rank", order.indexOf(i));
                entries.get(i).row().put("failsMore", ranking.failsMore(i));
            }
        });
    }
}
