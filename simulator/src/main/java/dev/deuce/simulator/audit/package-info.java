/** Tools that examine one coding: its worst case, its tail and its conformance. */
@NullMarked
package dev.deuce.simulator.audit;

import org.jspecify.annotations.NullMarked;
