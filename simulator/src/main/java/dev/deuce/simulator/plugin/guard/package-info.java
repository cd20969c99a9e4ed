/**
 * The parts of the watchdog. A proxy reports each call into a coding, the calling thread marks its start and end
 * without a lock or a clock, and another thread looks at those marks a few times a second. Java cannot stop a thread,
 * so code that may hang runs on daemon threads, which can be left behind. A call that exits is left behind in the same
 * way, and one that fills the heap is survived on memory that was set aside.
 */
@NullMarked
package dev.deuce.simulator.plugin.guard;

import org.jspecify.annotations.NullMarked;
