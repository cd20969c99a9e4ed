/**
 * What several packages and the command line share, and which is not API: the version, the index of a sweep's folder,
 * the summary of a channel's limits, and the commands that repeat a run.
 */
@NullMarked
package dev.deuce.simulator.internal;

import org.jspecify.annotations.NullMarked;
