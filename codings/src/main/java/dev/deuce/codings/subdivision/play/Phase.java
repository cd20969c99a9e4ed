package dev.deuce.codings.subdivision.play;

/** One side's part in some rounds of an exchange. Phases nest, and each passes the rounds on to the one inside it. */
interface Phase {
    int OVER = -1;

    /** Works up to the next round and returns its move, or {@link #OVER}. It is called once before each round. */
    int nextMove();

    /** Ends the round with what this side heard. */
    void hear(int signal);
}
