/** Games on one to three heaps of stones: their rules, in Java or as text, and the answers to questions about them. */
@NullMarked
package dev.deuce.core.game.heaps;

import org.jspecify.annotations.NullMarked;
