/** Reading and writing files and text, for the other packages. This is not API. */
@NullMarked
package dev.deuce.simulator.internal;

import org.jspecify.annotations.NullMarked;
