/** Text about heap games in English and Russian, errors included. It is not API. */
@NullMarked
package dev.deuce.core.game.heaps.words;

import org.jspecify.annotations.NullMarked;
