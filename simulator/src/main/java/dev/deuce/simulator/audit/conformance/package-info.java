/** The conformance suite: {@link dev.deuce.simulator.audit.conformance.Conformance} checks any coding in one call. */
@NullMarked
package dev.deuce.simulator.audit.conformance;

import org.jspecify.annotations.NullMarked;
