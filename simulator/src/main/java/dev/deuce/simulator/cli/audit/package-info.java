/**
 * The commands that examine one coding: {@code check} for its correctness, {@code worst-case} for its slowest inputs,
 * and {@code tail} for its chance of missing a target.
 */
@NullMarked
package dev.deuce.simulator.cli.audit;

import org.jspecify.annotations.NullMarked;
