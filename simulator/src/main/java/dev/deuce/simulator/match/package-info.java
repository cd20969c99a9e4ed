/** The referee, which runs one exchange and checks it. */
@NullMarked
package dev.deuce.simulator.match;

import org.jspecify.annotations.NullMarked;
