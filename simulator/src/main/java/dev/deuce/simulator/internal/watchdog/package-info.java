/**
 * The parts of the watchdog. A proxy reports each call into a coding, the calling thread marks its start and end
 * without a lock or a clock, and another thread looks at those marks a few times a second. Java cannot stop a thread,
 * so code that may hang runs on daemon threads, which can be left behind.
 */
@NullMarked
package dev.deuce.simulator.internal.watchdog;

import org.jspecify.annotations.NullMarked;
