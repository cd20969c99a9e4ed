package dev.deuce.codings.store.cluster;

import java.util.Arrays;
import java.util.Locale;

/** Turns reads into arrays of symbol numbers. Any other character, such as N, gets the number after the last symbol's. */
public final class ReadAlphabet {
    private final String symbols;
    private final byte[] numbers = new byte[Character.MAX_VALUE + 1];
    private final byte[] complements;

    public ReadAlphabet(String symbols) {
        this.symbols = symbols;
        Arrays.fill(numbers, (byte) size());
        for (int number = 0; number < size(); number++) {
            numbers[symbols.charAt(number)] = (byte) number;
        }
        String bases = symbols.toUpperCase(Locale.ROOT).replace('U', 'T');
        boolean paired = size() == 4 && "ACGT".chars().allMatch(base -> bases.indexOf(base) >= 0);
        complements = new byte[paired ? size() + 1 : 0];
        for (int number = 0; number < complements.length; number++) {
            complements[number] = (byte)
                    (number == size() ? number : bases.indexOf("TGCA".charAt("ACGT".indexOf(bases.charAt(number)))));
        }
    }

    public String symbols() {
        return symbols;
    }

    public int size() {
        return symbols.length();
    }

    /** Returns 2 for DNA and RNA, of which either strand may be read, and otherwise 1. */
    public int orientations() {
        return complements.length == 0 ? 1 : 2;
    }

    public byte[] numbersOf(String read) {
        byte[] numbered = new byte[read.length()];
        for (int i = 0; i < numbered.length; i++) {
            numbered[i] = numbers[read.charAt(i)];
        }
        return numbered;
    }

    /** Tells a read from a line of other text. */
    public boolean knowsMostOf(byte[] read) {
        int unknown = 0;
        for (byte symbol : read) {
            unknown += symbol == size() ? 1 : 0;
        }
        return 2 * unknown < read.length;
    }

    /** Writes an unknown symbol as {@code @}, which no alphabet has. */
    public String spell(byte[] read) {
        char[] spelled = new char[read.length];
        for (int i = 0; i < spelled.length; i++) {
            spelled[i] = read[i] == size() ? '@' : symbols.charAt(read[i]);
        }
        return new String(spelled);
    }

    /** Returns the read itself for the orientation 0, and its reverse complement for 1. */
    public byte[] oriented(byte[] read, int orientation) {
        if (orientation == 0) {
            return read;
        }
        byte[] turned = new byte[read.length];
        for (int i = 0; i < turned.length; i++) {
            turned[i] = complements[read[read.length - 1 - i]];
        }
        return turned;
    }
}
