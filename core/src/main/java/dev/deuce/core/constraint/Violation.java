package dev.deuce.core.constraint;

/**
 * A stretch of a sequence that breaks a rule.
 *
 * @param from the position of its first symbol, counted from 1
 * @param to the position of its last symbol, at which the rule is first broken
 * @param rule the rule, as a constraint file spells it
 * @param found what the stretch holds, such as "a run of 4 times A"
 * @since 0.2
 */
public record Violation(long from, long to, String rule, String found) {}
