/** The solvers, on numbered positions. This is not API. */
@NullMarked
package dev.deuce.core.game.internal;

import org.jspecify.annotations.NullMarked;
