/**
 * What no coding can beat on a channel, and the policies that reach it. {@link dev.deuce.core.limits.solver.PublicLimits} gives the
 * bounds, and {@link dev.deuce.core.limits.solver.Route} the policies from which a coding is derived. Numerical search
 * proposes both, but a bound is stated only after a separate check. The proofs are in docs/proofs.md.
 */
@NullMarked
package dev.deuce.core.limits.solver;

import org.jspecify.annotations.NullMarked;
