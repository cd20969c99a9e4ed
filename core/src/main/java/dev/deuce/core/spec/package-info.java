/** Names with parameters, such as {@code rps:lead=3}, by which channels and codings are chosen. */
@NullMarked
package dev.deuce.core.spec;

import org.jspecify.annotations.NullMarked;
