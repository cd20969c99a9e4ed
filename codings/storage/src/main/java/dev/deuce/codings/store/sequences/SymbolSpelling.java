package dev.deuce.codings.store.sequences;

import java.util.regex.Pattern;

/**
 * Reads text as symbols: without its spaces or the labels of {@code 5'-ACGT-3'}, with a letter in the case that the
 * alphabet has, and with T and U as the one that it has.
 */
final class SymbolSpelling {
    private static final char DROPPED = ' ';
    private static final String PRIMES = "'\u2032\u2019\u2018\u02B9\u00B4`";
    private static final String DASH = "[-\u2010-\u2015\u2212]?";
    private static final Pattern LABELS =
            Pattern.compile("^5[" + PRIMES + "]" + DASH + "|" + DASH + "3[" + PRIMES + "]$");

    private final String alphabet;
    private final char[] meant = new char[Character.MAX_VALUE + 1];

    SymbolSpelling(String alphabet) {
        this.alphabet = alphabet;
        for (int c = 0; c < meant.length; c++) {
            meant[c] = isSpace(c) ? DROPPED : (char) c;
        }
        for (int i = 0; i < alphabet.length(); i++) {
            char symbol = alphabet.charAt(i);
            for (char cased : new char[] {Character.toLowerCase(symbol), Character.toUpperCase(symbol)}) {
                meant[cased] = has(cased) ? cased : symbol;
            }
        }
        readAs('U', 'T');
        readAs('T', 'U');
    }

    private void readAs(char written, char symbol) {
        if (!has(meant[written]) && has(meant[symbol])) {
            meant[written] = meant[symbol];
            meant[Character.toLowerCase(written)] = meant[Character.toLowerCase(symbol)];
        }
    }

    static int lengthWithoutEndSpaces(String text) {
        int length = text.length();
        while (length > 0 && isSpace(text.charAt(length - 1))) {
            length--;
        }
        return length;
    }

    private static boolean isSpace(int c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    boolean isComment(String line) {
        return (line.startsWith(";") && !has(';')) || (line.startsWith("#") && !has('#'));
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
        String spelled = new String(symbols, 0, count);
        boolean labelled = count > 1 && (isPrime(symbols[1]) || isPrime(symbols[count - 1]));
        return labelled ? LABELS.matcher(spelled).replaceAll("") : spelled;
    }

    private boolean isPrime(char c) {
        return PRIMES.indexOf(c) >= 0 && !has(c);
    }

    /** Tells whether a text has symbols and nothing else. */
    boolean isSequence(String text) {
        String symbols = symbolsOf(text);
        return !symbols.isEmpty() && symbols.chars().allMatch(c -> has((char) c));
    }

    /** Tells a sequence, even a damaged one, from a line of other text, by its start. */
    boolean looksLikeSequence(String written) {
        String text = written.startsWith("5") && !has('5') ? symbolsOf(written) : written;
        int looked = Math.min(text.length(), 32);
        int balance = 0;
        // It stops once the rest cannot tip the balance, since every read comes through here.
        for (int i = 0; i < looked && balance <= looked - i; i++) {
            char symbol = meant[text.charAt(i)];
            balance += symbol == DROPPED ? 0 : has(symbol) ? 1 : -1;
        }
        return balance > 0;
    }
}
