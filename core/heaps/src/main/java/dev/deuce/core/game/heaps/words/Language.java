package dev.deuce.core.game.heaps.words;

/** The languages that heap games are explained in. */
public enum Language {
    EN,
    RU
}
