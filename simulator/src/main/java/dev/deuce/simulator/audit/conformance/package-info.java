/**
 * The conformance suite: {@link dev.deuce.simulator.audit.conformance.Conformance} checks any coding in one call. It is
 * property-based testing. Each side gets its own copy of the coding; families of inputs are played from the shortest up,
 * every rule is applied to every input, and an input that breaks a rule is shrunk before it is reported.
 */
@NullMarked
package dev.deuce.simulator.audit.conformance;

import org.jspecify.annotations.NullMarked;
