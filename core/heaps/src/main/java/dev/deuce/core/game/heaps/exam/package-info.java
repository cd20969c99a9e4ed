/**
 * What the command line and the calculator say about a heap game. A {@link dev.deuce.core.game.heaps.exam.HeapTask}
 * is a game as its user typed it. Each part of the answer is a section that gives its lines in English or Russian, and
 * its keys of the JSON. It is not API.
 */
@NullMarked
package dev.deuce.core.game.heaps.exam;

import org.jspecify.annotations.NullMarked;
