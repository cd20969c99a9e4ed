package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.expression.Variable;
import dev.deuce.core.game.heaps.notation.Lexer;
import dev.deuce.core.game.heaps.notation.TokenReader;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An immutable family of starting positions: one to three heaps, which may depend on the parameters S and K. */
public final class Starts {
    static final int MAX_HEAPS = 3;

    final List<Expr> heaps;
    final List<Range> ranges;

    private Starts(List<Expr> heaps, List<Range> ranges) {
        this.heaps = heaps;
        this.ranges = ranges;
    }

    /**
     * Returns the starts with the given heaps. A parameter takes every value from 1 at which the game is not over.
     *
     * @throws IllegalArgumentException if there are not one to three heaps
     */
    public static Starts of(Expr... heaps) {
        if (heaps.length < 1 || heaps.length > MAX_HEAPS) {
            throw new IllegalArgumentException("a game has 1 to " + MAX_HEAPS + " heaps, not " + heaps.length);
        }
        return new Starts(List.of(heaps), List.of());
    }

    /**
     * Reads starts such as {@code 7,S}, with or without parentheses around them.
     *
     * @throws IllegalArgumentException with a caret at the place, if they do not parse
     */
    public static Starts parse(String text) {
        TokenReader reader = new TokenReader(text, Phrase.of("start", "начальную позицию"), "S   1,1   7,S   2,S,2*S");
        boolean bracketed = enclosed(reader.rest()) && reader.accept("(");
        ExprParser parser = new ExprParser(reader, Variable.parameters());
        List<Expr> heaps = new ArrayList<>();
        do {
            if (heaps.size() == MAX_HEAPS) {
                throw reader.error(
                        reader.peek(),
                        Phrase.of("a game has at most %s heaps", "куч может быть не больше %s", MAX_HEAPS));
            }
            heaps.add(parser.number());
        } while (reader.accept(","));
        if (bracketed) {
            reader.expect(")");
        }
        reader.end();
        return of(heaps.toArray(new Expr[0]));
    }

    /**
     * Returns these starts with the values of one parameter given.
     *
     * @throws IllegalArgumentException if that parameter has a range already
     */
    public Starts with(Range range) {
        if (ranges.stream().anyMatch(earlier -> earlier.parameter().equals(range.parameter()))) {
            throw Phrase.of("%s has two ranges", "для %s задано два диапазона", range.parameter())
                    .invalid();
        }
        return new Starts(
                heaps, Stream.concat(ranges.stream(), Stream.of(range)).toList());
    }

    /** Returns the number of heaps. */
    public int heapCount() {
        return heaps.size();
    }

    /** Returns the heaps in the notation of the command line. */
    @Override
    public String toString() {
        return heaps.stream().map(Expr::toString).collect(Collectors.joining(","));
    }

    /** Tells whether the first parenthesis stays open until the last token. */
    private static boolean enclosed(List<Lexer.Token> tokens) {
        int depth = 0;
        for (Lexer.Token token : tokens.subList(0, Math.max(0, tokens.size() - 2))) {
            depth += token.nesting();
            if (depth == 0) {
                return false;
            }
        }
        return depth > 0;
    }
}
