package dev.deuce.codings.trellis;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.channel.NoisyLink;
import java.util.Arrays;

/**
 * The algorithm of Bahl, Cocke, Jelinek and Raviv (1974), on the product of a trellis and the hidden states of a link. The
 * forward pass drops the states that are very unlikely (Franz and Anderson, 1998), so a round costs only the edges of the
 * others. It keeps its buffers between calls, and is not safe to share between threads.
 *
 * <p>Weights of digits lie in one array, by digit and then by value.
 */
public final class ForwardBackward {
    private static final double DROPPED = 1e-7;

    /** No value is ruled out, since a state that was dropped may have been the true one. */
    private static final double LEAST_CHANCE = 1e-7;

    private static final double LEAST_TRANSITION = 1e-9;

    private final Trellis trellis;
    private final int base;
    private final int hidden;
    private final Likelihoods likelihoods;
    private final double[] transitions;
    private final double[] start;

    // The states that were kept before round t are kept[begin[t]..begin[t + 1]), each with a chance for every hidden
    // state.
    private int[] begin = {};
    private int[] kept = new int[1024];
    private float[] forward;

    // These are zero between calls.
    private final double[] sums;
    private final double[] backward;
    private final boolean[] reached;

    private final int[] reachedList;
    private final double[] labelWeights;
    private final double[] labelSums;
    private final double[] mixed;
    private long steps;

    /** Takes the chances of the hidden states in the first round. */
    public ForwardBackward(Trellis trellis, NoisyLink link, double[] start) {
        this.trellis = trellis;
        this.start = start;
        base = trellis.base;
        hidden = link.states();
        likelihoods = new Likelihoods(link);
        transitions = new double[hidden * hidden];
        Arrays.setAll(transitions, i -> Math.max(LEAST_TRANSITION, link.transition(i / hidden, i % hidden)));
        forward = new float[kept.length * hidden];
        sums = new double[trellis.states * hidden];
        backward = new double[sums.length];
        reached = new boolean[trellis.states];
        reachedList = new int[trellis.states + 1];
        labelWeights = new double[trellis.sections[0].labels];
        labelSums = new double[labelWeights.length];
        mixed = new double[hidden];
    }

    /** Makes the receiver of a stretch that may lie anywhere in an exchange. */
    public ForwardBackward(Trellis trellis, NoisyLink link) {
        this(trellis, link, Likelihoods.earlyOrLate(link));
    }

    /**
     * Finds the chances of each digit's values, given what was heard and what is told of the other digits.
     *
     * @param heard whole periods of the trellis
     * @param state the trellis's state before them
     * @param told a weight above 0 for each value, from elsewhere
     * @param at where the first digit stands, in both arrays
     * @return log2 of the chance of what was heard, weighted by what was told
     */
    public double detect(byte[] heard, int state, float[] told, float[] chances, int at) {
        double likelihood = forward(heard, state, told, at);
        backward(heard, told, chances, at + trellis.digitsIn(heard.length) * base);
        return likelihood;
    }

    /** Returns the edges that all forward passes have followed, times the hidden states. */
    long steps() {
        return steps * hidden;
    }

    /** The first half of {@link #detect}, for which a weight may also be 0. */
    double forward(byte[] heard, int state, float[] told, int from) {
        begin = begin.length < heard.length + 2 ? new int[heard.length + 2] : begin;
        begin[1] = 1;
        kept[0] = state;
        for (int g = 0; g < hidden; g++) {
            forward[g] = (float) start[g];
        }
        double product = 1;
        long exponent = 0;
        for (int round = 0, at = from; round < heard.length; round++) {
            Trellis.Section section = trellis.sections[round % trellis.sections.length];
            weighLabels(section, told, at);
            at += section.digits * base;
            product *= keep(round, spread(round, section, likelihoods.of(heard[round])));
            int shift = Math.getExponent(product);
            exponent += shift;
            product *= Double.longBitsToDouble((long) (Double.MAX_EXPONENT - shift) << 52);
        }
        return (double) exponent + log2(product);
    }

    /** Follows the edges of the kept states, and returns how many states they reach. */
    private int spread(int round, Trellis.Section section, double[] likelihood) {
        int count = 0;
        for (int i = begin[round]; i < begin[round + 1]; i++) {
            int end = section.first[kept[i] + 1];
            steps += end - section.first[kept[i]];
            for (int edge = section.first[kept[i]]; edge < end; edge++) {
                int to = section.to[edge];
                // Without a branch: a state that was reached before is written over.
                reachedList[count] = to;
                count += reached[to] ? 0 : 1;
                reached[to] = true;
                double weight = section.chance[edge] * labelWeights[section.label[edge]];
                if (hidden == 1) {
                    sums[to] += weight * forward[i] * likelihood[section.move[edge]];
                } else {
                    for (int g = 0, move = section.move[edge] * hidden; g < hidden; g++) {
                        sums[to * hidden + g] += weight * forward[i * hidden + g] * likelihood[move + g];
                    }
                }
            }
        }
        return count;
    }

    /** Stores the likely ones among the states that were reached, and returns the chance of all. */
    private double keep(int round, int count) {
        double total = 0;
        for (int i = 0; i < count; i++) {
            total += sumOf(reachedList[i]);
        }
        int end = begin[round + 1];
        if (end + count > kept.length) {
            kept = Arrays.copyOf(kept, 2 * (end + count));
            forward = Arrays.copyOf(forward, kept.length * hidden);
        }
        double scale = 1 / total;
        for (int i = 0; i < count; i++) {
            int state = reachedList[i];
            boolean likely = sumOf(state) > DROPPED * total;
            kept[end] = state;
            if (hidden == 1) {
                forward[end] = (float) (sums[state] * scale);
                sums[state] = 0;
            } else {
                for (int next = 0; next < hidden; next++) {
                    double chance = 0;
                    for (int g = 0; g < hidden; g++) {
                        chance += sums[state * hidden + g] * transitions[g * hidden + next];
                    }
                    forward[end * hidden + next] = (float) (chance * scale);
                }
                clear(sums, state);
            }
            reached[state] = false;
            end += likely ? 1 : 0;
        }
        begin[round + 2] = end;
        return total;
    }

    private double sumOf(int state) {
        double sum = sums[state * hidden];
        for (int g = 1; g < hidden; g++) {
            sum += sums[state * hidden + g];
        }
        return sum;
    }

    private void backward(byte[] heard, float[] told, float[] chances, int end) {
        double[] later = backward;
        double[] earlier = sums;
        for (int i = begin[heard.length]; i < begin[heard.length + 1]; i++) {
            Arrays.fill(later, kept[i] * hidden, (kept[i] + 1) * hidden, 1);
        }
        double scale = 1;
        for (int round = heard.length - 1, at = end; round >= 0; round--) {
            Trellis.Section section = trellis.sections[round % trellis.sections.length];
            at -= section.digits * base;
            weighLabels(section, told, at);
            Arrays.fill(labelSums, 0, section.labels, 0);
            double[] likelihood = likelihoods.of(heard[round]);
            for (int i = begin[round]; i < begin[round + 1]; i++) {
                if (hidden == 1) {
                    earlier[kept[i]] = scale * gatherOne(i, section, likelihood, later);
                } else {
                    gather(i, section, likelihood, later);
                    stepBack(kept[i], scale, earlier);
                }
            }
            scale = 1 / (scale * writeDigits(section, told, chances, at));
            for (int i = begin[round + 1]; i < begin[round + 2]; i++) {
                clear(later, kept[i]);
            }
            double[] spare = later;
            later = earlier;
            earlier = spare;
        }
        clear(later, kept[0]);
    }

    /** Adds the paths through one kept state to the sums of their labels, and leaves the chances of what follows in {@code mixed}. */
    private void gather(int i, Trellis.Section section, double[] likelihood, double[] later) {
        Arrays.fill(mixed, 0);
        for (int edge = section.first[kept[i]]; edge < section.first[kept[i] + 1]; edge++) {
            int label = section.label[edge];
            for (int g = 0, move = section.move[edge] * hidden, to = section.to[edge] * hidden; g < hidden; g++) {
                double rest = section.chance[edge] * likelihood[move + g] * later[to + g];
                labelSums[label] += forward[i * hidden + g] * rest;
                mixed[g] += labelWeights[label] * rest;
            }
        }
    }

    /** Does the same for a single hidden state. */
    private double gatherOne(int i, Trellis.Section section, double[] likelihood, double[] later) {
        double sum = 0;
        for (int edge = section.first[kept[i]]; edge < section.first[kept[i] + 1]; edge++) {
            double rest = section.chance[edge] * likelihood[section.move[edge]] * later[section.to[edge]];
            labelSums[section.label[edge]] += forward[i] * rest;
            sum += labelWeights[section.label[edge]] * rest;
        }
        return sum;
    }

    private void stepBack(int state, double scale, double[] earlier) {
        for (int g = 0; g < hidden; g++) {
            double chance = 0;
            for (int next = 0; next < hidden; next++) {
                chance += transitions[g * hidden + next] * mixed[next];
            }
            earlier[state * hidden + g] = chance * scale;
        }
    }

    private void clear(double[] chances, int state) {
        chances[state * hidden] = 0;
        for (int g = 1; g < hidden; g++) {
            chances[state * hidden + g] = 0;
        }
    }

    private void weighLabels(Trellis.Section section, float[] told, int at) {
        for (int label = 0; label < section.labels; label++) {
            double weight = 1;
            for (int digit = 0; digit < section.digits; digit++) {
                weight *= told[at + section.values[label * section.digits + digit]];
            }
            labelWeights[label] = weight;
        }
    }

    /** Leaves out of each digit what was told of it, and returns the weight of all paths. */
    private double writeDigits(Trellis.Section section, float[] told, float[] chances, int at) {
        double total = 0;
        for (int label = 0; label < section.labels; label++) {
            labelSums[label] *= labelWeights[label];
            total += labelSums[label];
        }
        Arrays.fill(chances, at, at + section.digits * base, 0);
        for (int label = 0; label < section.labels; label++) {
            for (int digit = 0; digit < section.digits; digit++) {
                chances[at + section.values[label * section.digits + digit]] += (float) (labelSums[label] / total);
            }
        }
        for (int from = at; from < at + section.digits * base; from += base) {
            float sum = 0;
            for (int i = from; i < from + base; i++) {
                chances[i] /= told[i];
                sum += chances[i];
            }
            for (int i = from; i < from + base; i++) {
                chances[i] = chances[i] / sum + (float) LEAST_CHANCE;
            }
        }
        return total;
    }
}
