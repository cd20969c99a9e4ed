package dev.deuce.simulator.report;

import dev.deuce.core.channel.BurstNoise;
import dev.deuce.core.channel.DirectionalNoise;
import dev.deuce.core.channel.ErasureNoise;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.TableNoise;
import dev.deuce.simulator.results.saved.NoiseDescription;
import java.util.LinkedHashMap;
import java.util.Map;

/** A noise as the page needs it: the name of its kind, and the rates against which a chart can draw noises of that kind. */
final class PageNoise {
    private static final String MISHEARD = "share of moves misheard";

    private PageNoise() {}

    /** A single level is only a number. Any other noise also has a label, and a custom one has nothing else. */
    static void put(Map<String, Object> row, Noise noise) {
        NoiseDescription description = NoiseDescription.of(noise);
        Map<String, Double> rates = new LinkedHashMap<>();
        Double misheard = description.noise();
        if (misheard != null) {
            row.put("noise", misheard);
        }
        if (description.noiseModel() == null && misheard != null && misheard.equals(description.noiseFromA())) {
            return;
        }
        row.put("noiseLabel", description.toString());
        if (noise instanceof DirectionalNoise each) {
            rates.put("chance that a move of A is misheard", each.fromA());
            rates.put("chance that a move of B is misheard", each.fromB());
        } else if (noise instanceof ErasureNoise erasure) {
            rates.put("chance of an erasure", erasure.rate());
        } else if (noise instanceof BurstNoise burst) {
            rates.put(MISHEARD + ", in bursts", burst.rate());
            rates.put("mean length of a burst", burst.length());
        } else if (noise instanceof TableNoise table) {
            rates.put(MISHEARD, misheard);
            table.states().forEach(state -> putChances(rates, table, state));
            row.put("noiseTied", true);
        }
        row.put("noiseRates", rates);
    }

    /** What is left of a row or of the transitions follows from the rest. */
    private static void putChances(Map<String, Double> rates, TableNoise table, TableNoise.State state) {
        for (TableNoise.State next : table.states()) {
            if (!next.equals(state)) {
                rates.put(
                        "chance that " + next.name() + " follows " + state.name(),
                        state.next().getOrDefault(next.name(), 0.0));
            }
        }
        for (int move = 0; move < table.moves(); move++) {
            for (int output = 0; output < state.table().get(move).size(); output++) {
                if (output != move) {
                    rates.put(
                            "chance in row " + (move + 1) + ", column " + (output + 1)
                                    + (table.states().size() > 1 ? " of " + state.name() : ""),
                            state.table().get(move).get(output));
                }
            }
        }
    }
}
