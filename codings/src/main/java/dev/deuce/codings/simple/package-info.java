/** The textbook codings, which send in the start state and spend the other rounds on getting back to it. */
@NullMarked
package dev.deuce.codings.simple;

import org.jspecify.annotations.NullMarked;
