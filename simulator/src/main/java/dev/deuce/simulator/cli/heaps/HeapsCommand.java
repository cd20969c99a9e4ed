package dev.deuce.simulator.cli.heaps;

import dev.deuce.core.game.heaps.HeapGame;
import dev.deuce.core.game.heaps.Question;
import dev.deuce.core.game.heaps.Starts;
import dev.deuce.core.game.heaps.Survey;
import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.internal.document.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deuce heaps}. */
@Command(
        name = "heaps",
        description = "Solves a game on heaps of stones from its rules.",
        footer = {
            "%nExamples:",
            "  deuce heaps --start 7,S --move +1 --move '*2' --end 'sum>=77'",
            "  deuce heaps --start S --move -2 --move /3 --end 'sum<=19' --ask 'min L2'",
            "  deuce heaps --start 7,31 --move +1 --move '*2' --end 'sum>=77' --explain"
        })
public final class HeapsCommand extends FormattedCommand {
    @Mixin
    private HeapRules rules;

    @Option(
            names = "--ask",
            paramLabel = "'HOW SET'",
            description = "A question; repeatable. HOW is all, count, min, max, min2, max3 and so on. Sets are Wn, Ln,"
                    + " W, L, draw, blunder and overshoot, joined by !, & and |.")
    private List<String> asks = new ArrayList<>();

    @Option(names = "--explain", description = "Show the winner's strategy against every reply.")
    private boolean explain;

    @Option(names = "--map", description = "Show the winning and losing positions of two heaps.")
    private boolean map;

    @Option(names = "--lang", paramLabel = "en|ru", description = "The language of the answers (default: en).")
    private HeapPhrases.Language language = HeapPhrases.Language.EN;

    @Override
    public Integer call() throws IOException {
        Starts starts = rules.starts();
        HeapGame game = rules.game();
        if (map && starts.heapCount() != 2) {
            throw new IllegalArgumentException("--map needs two heaps, but the start has " + starts.heapCount());
        }
        if ((map || explain) && format() == Format.CSV) {
            throw new IllegalArgumentException("--map and --explain have no CSV form; use table or json");
        }
        HeapSection.Main result =
                solve(game, starts, asks.stream().map(Question::parse).toList());
        List<HeapSection> sections = new ArrayList<>(List.of(result));
        if (explain) {
            sections.add(HeapTrees.of(game, starts, result.startsToExplain()));
        }
        if (map) {
            sections.add(new HeapMap(game, starts.toString().equals("K,S") ? rules.ranges() : List.of()));
        }
        HeapPhrases words = new HeapPhrases(language);
        PrintWriter out = out();
        switch (format()) {
            case TABLE -> {
                for (HeapSection section : sections) {
                    out.print(section.equals(result) ? "" : System.lineSeparator());
                    section.print(out, words);
                }
            }
            case JSON -> {
                Map<String, @Nullable Object> json = rules.settings();
                sections.forEach(section -> section.addTo(json));
                Json.print(out, json);
            }
            case CSV -> result.printCsv(out);
        }
        out.flush();
        result.warnings(words).forEach(err()::println);
        return ExitStatus.SUCCESS;
    }

    private HeapSection.Main solve(HeapGame game, Starts starts, List<Question> questions) {
        if (game.parameters(starts).isEmpty()) {
            if (!questions.isEmpty()) {
                throw new IllegalArgumentException(
                        "--ask looks for values of S or K, but the start " + starts + " is fixed");
            }
            return new HeapVerdict(game.solve(starts, List.of()));
        }
        return questions.isEmpty()
                ? new HeapOverview(Survey.of(game, starts), rules.hasOvershoot())
                : HeapAnswers.of(Survey.of(game, starts, questions), questions);
    }
}
