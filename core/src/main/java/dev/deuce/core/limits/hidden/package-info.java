/**
 * Shannon's bounds (1961) for channels that hide moves. Both maximise a weighted sum of what each side learns from a round:
 * the inner one over independent moves, the outer one over any joint distribution. It is not API.
 */
@NullMarked
package dev.deuce.core.limits.hidden;

import org.jspecify.annotations.NullMarked;
