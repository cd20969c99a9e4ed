/** What no coding can beat. The proofs are in docs/proofs.md. */
@NullMarked
package dev.deuce.core.limits;

import org.jspecify.annotations.NullMarked;
