package dev.deuce.codings.subdivision;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import java.util.List;

/**
 * The one or two trees that carry most of two messages of some lengths. Others play the last bits.
 *
 * @param rounds what the lengths would take at the rates of those trees. It is an estimate, which leaves out the requests
 *     for posts and the ends of the exchanges
 * @param trees the one with the greater share first; none if there are no bits
 */
public record StrategyView(double rounds, List<TreeView> trees) {
    /** A second tree is not shown if it has less than this share, or rates that are this near the first's. */
    private static final double NEGLIGIBLE = 5e-3;

    static StrategyView of(Frontier frontier, Channel channel, Lengths lengths) {
        if (lengths.total() == 0) {
            return new StrategyView(0, List.of());
        }
        Frontier.Mix mix = frontier.mixFor(lengths.a(), lengths.b());
        Tree main = mix.main();
        Tree other = main.equals(mix.first()) ? mix.second() : mix.first();
        double share = mix.roundsOf(main) / mix.rounds();
        boolean one = share > 1 - NEGLIGIBLE
                || Math.abs(main.rates().a() - other.rates().a())
                                + Math.abs(main.rates().b() - other.rates().b())
                        < NEGLIGIBLE;
        return new StrategyView(
                mix.rounds(),
                one
                        ? List.of(TreeView.of(main, 1, channel))
                        : List.of(TreeView.of(main, share, channel), TreeView.of(other, 1 - share, channel)));
    }
}
