/**
 * What commands share on the way in: their base class, and the groups of options that picocli mixes into them. Each
 * group turns its text into a value of the API, so an option means the same in every command.
 */
@NullMarked
package dev.deuce.simulator.cli.options;

import org.jspecify.annotations.NullMarked;
