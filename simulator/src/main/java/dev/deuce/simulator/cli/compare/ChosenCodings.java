package dev.deuce.simulator.cli.compare;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.codings.subdivision.Subdivision;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Coding;
import dev.deuce.simulator.cli.options.PluginOption;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.plugin.Plugins;
import dev.deuce.simulator.plugin.guard.CodingException;
import dev.deuce.simulator.results.CompareError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The codings that {@code compare} runs, and those that were lost before it began.
 *
 * @param status the exit status that the losses call for
 */
record ChosenCodings(List<Coding> codings, List<CompareError> errors, int status) {
    /** Takes the values of {@code --codings}, or null for the default. */
    static ChosenCodings of(Plugins plugins, @Nullable List<String> chosen, Channel channel) {
        Codings available = plugins.codings();
        List<CompareError> errors = new ArrayList<>();
        plugins.problems().forEach(problem -> errors.add(CompareError.of(problem)));
        int status = PluginOption.status(plugins.problems());
        Map<String, Coding> byName = new LinkedHashMap<>();
        for (String text :
                chosen == null ? defaults(available, channel) : specs(String.join(",", chosen), available.names())) {
            try {
                Coding coding = available.find(text, Whitening.NONE);
                byName.putIfAbsent(coding.name(), coding);
            } catch (CodingException e) {
                errors.add(CompareError.of(text, e.reason()));
                status = Math.max(status, ExitStatus.EXAMINED_FAILED);
            } catch (IllegalArgumentException e) {
                // A slip in --codings is worth fixing before a long run, unless a lost plug-in may explain it.
                if (chosen != null && plugins.problems().isEmpty()) {
                    throw e;
                }
                errors.add(CompareError.of(text, String.valueOf(e.getMessage())));
                status = ExitStatus.BAD_INPUT;
            }
        }
        return new ChosenCodings(List.copyOf(byName.values()), List.copyOf(errors), status);
    }

    /** Where all moves are heard, the search of {@code subdivision} takes seconds and cannot beat the best splits. */
    private static List<String> defaults(Codings available, Channel channel) {
        return available.names().stream()
                .filter(name -> channel.hidesMoves() || !name.equals(Subdivision.NAME))
                .toList();
    }

    /** A comma before {@code key=value} continues a coding's parameters, unless that text is itself a name. */
    private static List<String> specs(String list, List<String> names) {
        List<String> specs = new ArrayList<>();
        for (String piece : list.split(",", -1)) {
            String head = piece.split(":", -1)[0].strip();
            int last = specs.size() - 1;
            if (last >= 0 && specs.get(last).contains(":") && head.contains("=") && !names.contains(head)) {
                specs.set(last, specs.get(last) + "," + piece);
            } else {
                specs.add(piece.strip());
            }
        }
        return List.copyOf(new LinkedHashSet<>(specs));
    }
}
