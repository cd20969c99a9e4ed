package dev.deuce.core.game.heaps;

import java.util.List;

/**
 * The answer to a {@link Question}.
 *
 * @param starts the parameters of each start that was asked for, ascending; none for a count
 * @param count the size of the whole set within the ranges
 * @param mayBeCutOff whether the game goes on past the end of a range, and the answer could change there
 */
public record Answer(List<List<Long>> starts, int count, boolean mayBeCutOff) {}
