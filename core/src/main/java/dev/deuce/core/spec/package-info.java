/**
 * The notation {@code name:key=value,key=value}, by which users choose a channel or a coding together with its
 * parameters. The same text works on the command line, in sweep files and from Java.
 */
@NullMarked
package dev.deuce.core.spec;

import org.jspecify.annotations.NullMarked;
