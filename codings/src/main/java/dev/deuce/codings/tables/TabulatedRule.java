package dev.deuce.codings.tables;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.SplitRule;
import java.util.List;

/** A rule that chooses among a few plans, and shows them. */
public interface TabulatedRule extends SplitRule {
    /** Returns the plans that are chosen by which side sends, in pairs: one for A, then one for B. */
    List<Plan> plans();

    /** Returns the plans that are chosen by their prices, by ascending weight of A. */
    default List<PricedPlan> pricedPlans() {
        return List.of();
    }
}
