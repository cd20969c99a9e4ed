/** The coding that reaches a channel's capacity. */
@NullMarked
package dev.deuce.codings.arithmetic;

import org.jspecify.annotations.NullMarked;
