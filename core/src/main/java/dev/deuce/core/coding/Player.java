package dev.deuce.core.coding;

import dev.deuce.core.channel.Channel;
import java.util.Optional;

/**
 * One side of one exchange: a state machine with no I/O and no threads. It never sees the other player, so it works
 * over any transport. Until it is {@link #done}, call {@link #move} and {@link #observe} in turn. A player is not safe
 * to share between threads.
 */
public interface Player {
    /**
     * Returns this round's move, as an index into {@link Channel#moves}.
     *
     * @throws IllegalStateException if the player is done, or has moved and not yet observed
     */
    int move();

    /**
     * Ends the round with the move that the peer made. On a channel that {@linkplain Channel#hidesMoves hides moves} it
     * gets only {@linkplain Channel#heard what this side heard}. A coding that {@linkplain Coding#takesSignals takes signals} gets
     * those of a noise as the numbers after the peer's moves.
     *
     * @throws IllegalStateException if the player has not moved in this round
     * @throws ImpossibleMoveException if the peer could not have made that move
     */
    void observe(int peerMove);

    /** Tells whether the exchange is over. With two empty messages it is over before the first round. */
    boolean done();

    /**
     * Returns the peer's message.
     *
     * @throws IllegalStateException if the player is not done
     * @throws ImpossibleMoveException if the moves that it heard cannot be decoded
     */
    Bits received();

    /**
     * Returns the likeliest message that this player knows of, also where {@link #received} cannot decode it. It is asked
     * once the player is done, and gives the bit error rate. By default a player offers none.
     */
    default Optional<Bits> bestGuess() {
        return Optional.empty();
    }
}
