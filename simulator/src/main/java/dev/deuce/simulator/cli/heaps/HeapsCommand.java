package dev.deuce.simulator.cli.heaps;

import dev.deuce.core.game.heaps.exam.HeapMap;
import dev.deuce.core.game.heaps.exam.HeapSection;
import dev.deuce.core.game.heaps.exam.HeapTask;
import dev.deuce.core.game.heaps.exam.HeapTrees;
import dev.deuce.core.game.heaps.words.Language;
import dev.deuce.core.game.heaps.words.Phrase;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.cli.output.ExitStatus;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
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
            "  deuce heaps --start 7,S --move +1 --move \"*2\" --end \"sum>=77\"",
            "  deuce heaps --start S --move -2 --move /3 --end \"sum<=19\" --ask \"min L2\"",
            "  deuce heaps --start 7,31 --move +1 --move \"*2\" --end \"sum>=77\" --explain"
        })
public final class HeapsCommand extends FormattedCommand {
    @Mixin
    private RuleOptions rules;

    @Option(names = "--explain", description = "Show the winner's strategy against every reply.")
    private boolean explain;

    @Option(names = "--map", description = "Show the winning and losing positions of two heaps.")
    private boolean map;

    @Option(
            names = "--lang",
            paramLabel = "en|ru",
            description = "The language of the answers, the errors and this help (default: en).")
    private Language language = Language.EN;

    @Override
    public Integer call() throws IOException {
        try {
            answer(rules.task());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(HeapTask.refusal(e).in(language), e);
        }
        return ExitStatus.SUCCESS;
    }

    private void answer(HeapTask task) throws IOException {
        if (map) {
            HeapMap.checkFits(task);
        }
        if ((map || explain) && format() == Format.CSV) {
            throw Phrase.of(
                            "--map and --explain have no CSV form; use table or json",
                            "--map и --explain не выводятся в CSV; выберите table или json")
                    .invalid();
        }
        HeapSection.Main result = task.solve();
        List<HeapSection> details = new ArrayList<>();
        if (explain) {
            details.add(HeapTrees.of(task, result.startsToExplain()));
        }
        if (map) {
            details.add(HeapMap.of(task));
        }
        Map<String, @Nullable Object> json = task.settings();
        result.addTo(json, language);
        details.forEach(section -> section.addTo(json, language));
        Consumer<PrintWriter> table = out -> {
            result.print(out::println, language);
            for (HeapSection section : details) {
                out.println();
                section.print(out::println, language);
            }
        };
        print(out(), new CommandResult(table, json, result.columns(), result.rows()));
        result.warnings().forEach(warning -> err().println(warning.in(language)));
    }
}
