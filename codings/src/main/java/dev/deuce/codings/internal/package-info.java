/** What the packages of this module share with each other but not with users. */
@NullMarked
package dev.deuce.codings.internal;

import org.jspecify.annotations.NullMarked;
