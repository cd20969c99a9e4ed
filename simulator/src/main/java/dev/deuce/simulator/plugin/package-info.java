/** Loads codings from users' jars. */
@NullMarked
package dev.deuce.simulator.plugin;

import org.jspecify.annotations.NullMarked;
