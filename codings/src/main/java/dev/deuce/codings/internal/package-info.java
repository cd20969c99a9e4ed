/**
 * What the packages of this module share with each other but not with users. Whitening and the split engine meet here,
 * so that neither has to know the other.
 */
@NullMarked
package dev.deuce.codings.internal;

import org.jspecify.annotations.NullMarked;
