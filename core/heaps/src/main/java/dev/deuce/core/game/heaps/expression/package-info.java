/** Evaluates the arithmetic of rules, in whole numbers or exact fractions. */
@NullMarked
package dev.deuce.core.game.heaps.expression;

import org.jspecify.annotations.NullMarked;
