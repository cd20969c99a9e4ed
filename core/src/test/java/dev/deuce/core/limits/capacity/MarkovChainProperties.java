package dev.deuce.core.limits.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Channels;
import dev.deuce.core.limits.graph.Rectangle;
import dev.deuce.core.limits.graph.WorkBudget;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MarkovChainProperties {
    /** Small chains are eliminated and large ones swept, so both must solve the same equation. */
    @Property(tries = 40)
    void gainAndBiasSolveTheAverageRewardEquation(@ForAll long seed, @ForAll boolean large) {
        SplittableRandom random = new SplittableRandom(seed);
        int size = large ? 80 : 6;
        StateStrategy[] choices = new StateStrategy[size];
        for (int state = 0; state < size; state++) {
            int[][] table = {{(state + 1) % size, random.nextInt(size)}, {random.nextInt(size), random.nextInt(size)}};
            double p = random.nextDouble(0.2, 0.8);
            choices[state] = new StateStrategy(
                    Rectangle.maximal(table, "any").get(0), new double[] {p, 1 - p}, new double[] {0.3, 0.7}, 0);
        }
        double[] reward = random.doubles(size).toArray();
        MarkovChain chain = new MarkovChain(choices, new WorkBudget(Channels.rps(), Double.POSITIVE_INFINITY));
        double gain = chain.solve(reward, 1e-9);
        for (int state = 0; state < size; state++) {
            StateStrategy choice = choices[state];
            double ahead = 0;
            for (int pair = 0; pair < 4; pair++) {
                ahead +=
                        choice.p[pair / 2] * choice.q[pair % 2] * chain.bias(choice.rectangle.next[pair / 2][pair % 2]);
            }
            assertThat(gain + chain.bias(state)).isCloseTo(reward[state] + ahead, within(1e-3));
        }
    }
}
