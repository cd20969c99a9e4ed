package dev.deuce.codings.trellis;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.codings.internal.SplitMix64;
import dev.deuce.core.channel.NoisyLink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;

/**
 * Sends random frames of a code through a link, and measures the receiver's surprise at the truth (as in Arnold, Loeliger,
 * Vontobel, Kavcic and Zeng, 2006). The damage of a frame predicts most of its surprise, and its mean is known exactly. So only their
 * ratio is estimated, which takes far fewer frames.
 */
final class FrameSampler {
    private static final int FEWEST_FRAMES = 8;
    private static final int SHORT_FRAME = 4096;
    private static final int LONG_FRAME = 16_384;

    /**
     * What some frames showed, for one frame.
     *
     * @param ratio the surprise for each bit of damage
     * @param unexplained the variance of the surprise around the ratio times the damage
     * @param surprise the estimate of its mean, which holds only without a tilt
     * @param bhattacharyya the mean over its digits
     */
    record Sample(int frames, double ratio, double unexplained, double surprise, double bhattacharyya) {}

    final int digits;
    final TiltedLink link;
    private final Trellis trellis;
    private final boolean joint;
    private final ForwardBackward receiver;
    private final DoubleSupplier random;
    private final byte[] moves;
    private final float[] nothing;
    private final float[] truth;
    private final float[] chances;

    /** With {@code joint} the surprise is that of a whole frame, and otherwise the sum over its digits, which is larger. */
    FrameSampler(Trellis trellis, NoisyLink noise, double[] start, boolean joint) {
        this.trellis = trellis;
        this.joint = joint;
        // A frame must be long beside the bursts, as far as the work allows.
        int wanted = noise.states() == 1
                ? SHORT_FRAME
                : Math.max(SHORT_FRAME, Math.min(LONG_FRAME, (1 << 22) / (trellis.states * noise.states())));
        moves = new byte[Math.max(4, wanted / trellis.sections.length) * trellis.sections.length];
        digits = trellis.digitsIn(moves.length);
        nothing = new float[digits * trellis.base];
        Arrays.fill(nothing, 1);
        truth = new float[nothing.length];
        chances = new float[nothing.length];
        SplitMix64 words = new SplitMix64(0);
        random = () -> (words.getAsLong() >>> 11) * 0x1p-53;
        receiver = new ForwardBackward(trellis, noise, start);
        double[] frequencies = new double[noise.moves()];
        drawMoves();
        for (byte move : moves) {
            frequencies[move] += 1.0 / moves.length;
        }
        link = new TiltedLink(noise, start, frequencies, moves.length);
    }

    /** Draws frames until so many edges of the trellis were followed. */
    Sample sample(double tilt, long steps) {
        UnaryOperator<byte[]> hearing = link.frames(tilt, random);
        long limit = receiver.steps() + steps;
        int frames = 0;
        double surprises = 0;
        double damages = 0;
        double expected = 0;
        double overlap = 0;
        List<double[]> points = new ArrayList<>();
        for (; frames < FEWEST_FRAMES || receiver.steps() < limit; frames++) {
            drawMoves();
            byte[] heard = hearing.apply(moves);
            double damage = 0;
            for (int round = 0; round < moves.length; round++) {
                damage += link.damage(moves[round], heard[round]);
                expected += link.meanDamage(moves[round]);
            }
            double likelihood = receiver.detect(heard, 0, nothing, chances, 0);
            double surprise =
                    joint ? Math.max(0, likelihood - receiver.forward(heard, 0, truth, 0)) : surpriseOfDigits();
            overlap += overlap();
            surprises += surprise;
            damages += damage;
            points.add(new double[] {surprise, damage});
        }
        double ratio = damages > 0 ? surprises / damages : 1;
        double squares = 0;
        for (double[] point : points) {
            squares += (point[0] - ratio * point[1]) * (point[0] - ratio * point[1]);
        }
        return new Sample(frames, ratio, squares / (frames - 1), ratio * expected / frames, overlap / frames);
    }

    private void drawMoves() {
        Arrays.fill(truth, 0);
        for (int round = 0, state = 0, at = 0; round < moves.length; round++) {
            Trellis.Section section = trellis.sections[round % trellis.sections.length];
            int edge = TiltedLink.drawn(section.chance, section.first[state], section.first[state + 1], random);
            moves[round] = (byte) section.move[edge];
            state = section.to[edge];
            for (int digit = 0; digit < section.digits; digit++) {
                truth[at + section.values[section.label[edge] * section.digits + digit]] = 1;
            }
            at += section.digits * trellis.base;
        }
    }

    private double surpriseOfDigits() {
        double surprise = 0;
        for (int i = 0; i < truth.length; i++) {
            surprise -= truth[i] > 0 && chances[i] < 1 ? log2(chances[i]) : 0;
        }
        return surprise;
    }

    /** Takes the mean over the receiver's own belief in place of the truth, which has the same value and scatters less. */
    private double overlap() {
        double overlap = 0;
        for (int from = 0; from < chances.length; from += trellis.base) {
            double roots = 0;
            for (int i = from; i < from + trellis.base; i++) {
                double root = Math.sqrt(chances[i]);
                overlap += 2 * root * roots;
                roots += root;
            }
        }
        return overlap / digits / (trellis.base - 1);
    }
}
