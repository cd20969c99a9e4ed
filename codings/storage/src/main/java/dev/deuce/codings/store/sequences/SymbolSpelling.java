package dev.deuce.codings.store.sequences;

/** Reads text as symbols: without its spaces, and with a letter in the case that the alphabet has. */
final class SymbolSpelling {
    private static final char DROPPED = ' ';

    private final String alphabet;
    private final char[] meant = new char[Character.MAX_VALUE + 1];

    SymbolSpelling(String alphabet) {
        this.alphabet = alphabet;
        for (int c = 0; c < meant.length; c++) {
            meant[c] = Character.isWhitespace(c) || Character.isSpaceChar(c) ? DROPPED : (char) c;
        }
        for (int i = 0; i < alphabet.length(); i++) {
            char symbol = alphabet.charAt(i);
            for (char cased : new char[] {Character.toLowerCase(symbol), Character.toUpperCase(symbol)}) {
                meant[cased] = has(cased) ? cased : symbol;
            }
        }
    }

    boolean has(char symbol) {
        return alphabet.indexOf(symbol) >= 0;
    }

    String symbolsOf(String text) {
        char[] symbols = text.toCharArray();
        int count = 0;
        for (char written : symbols) {
            symbols[count] = meant[written];
            count += meant[written] == DROPPED ? 0 : 1;
        }
        return new String(symbols, 0, count);
    }

    /** Tells a sequence, even a damaged one, from a line of other text, by its start. */
    boolean looksLikeSequence(String text) {
        int looked = Math.min(text.length(), 32);
        int balance = 0;
        for (int i = 0; i < looked; i++) {
            char symbol = meant[text.charAt(i)];
            balance += symbol == DROPPED ? 0 : has(symbol) ? 1 : -1;
        }
        return balance > 0;
    }
}
