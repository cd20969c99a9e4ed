package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.expression.Term;
import dev.deuce.core.game.heaps.expression.Variable;
import dev.deuce.core.game.heaps.notation.Lexer;
import dev.deuce.core.game.heaps.notation.TokenReader;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Reads {@code [once] (pass | [sizes] | (sizes) | size) [for k=from..to] [if condition]}. */
final class MoveParser {
    private static final String EXAMPLES = "+1   *3   x/2 if x%2==0   x+k for k=1..3   [a-3,b-3]   (x+3,y)   once pass";
    private static final Set<String> SHORT_FORMS = Set.of("+", "-", "*", "/", "^");

    private final TokenReader reader;
    private final Set<Variable> names = Variable.ofPosition(Starts.MAX_HEAPS);
    private final ExprParser expressions;

    MoveParser(String text) {
        reader = new TokenReader(text, Phrase.of("move", "ход"), EXAMPLES);
        expressions = new ExprParser(reader, names, counter(reader.rest()));
    }

    Move move() {
        boolean once = reader.accept("once");
        Move move = effect();
        while (true) {
            if (move.counterEnds.isEmpty() && reader.accept("for")) {
                move = ranged(move);
            } else if (move.condition == null && reader.accept("if")) {
                move = move.when(expressions.condition());
            } else {
                reader.end();
                return (once ? move.once() : move).writtenAs(reader.tidyText());
            }
        }
    }

    private Move effect() {
        if (reader.accept("pass")) {
            return Move.pass();
        }
        if (reader.peek().text().equals("[") || opensList(reader.rest())) {
            String closing = reader.take().text().equals("[") ? "]" : ")";
            List<Expr> sizes = reader.separatedBy(",", expressions::number);
            reader.expect(closing);
            return Move.toAll(sizes.toArray(new Expr[0]));
        }
        Lexer.Token first = reader.peek();
        if (first.text().equals("x") && reader.peek(1).isNumber()) {
            // "x2" is how doubling is often written.
            reader.take();
            reader.insert("*");
        }
        if (SHORT_FORMS.contains(reader.peek().text())) {
            reader.insert("x");
        }
        Expr size = expressions.number();
        if (size.names.isEmpty()) {
            throw reader.error(
                    first,
                    Phrase.of(
                            "a number alone is no move; put +, -, * or / before it",
                            "одно число — ещё не ход; поставьте перед ним +, -, * или /"));
        }
        return Move.to(size);
    }

    /** Tells {@code (x+3,y)} from {@code (x+3)*2}, by a comma directly inside the first parenthesis. */
    private static boolean opensList(List<Lexer.Token> tokens) {
        int depth = 0;
        for (Lexer.Token token : tokens) {
            depth += token.nesting();
            if (depth == 0 || (depth == 1 && token.text().equals(","))) {
                return depth == 1;
            }
        }
        return false;
    }

    private Move ranged(Move move) {
        Lexer.Token counter = reader.peek();
        if (!counter.text().matches("[d-rt-wz]")) {
            throw reader.expected(
                    Phrase.of("a free letter for the counter, such as k", "свободную букву для счётчика, например k"));
        }
        reader.take();
        reader.expect("=");
        ExprParser ends = new ExprParser(reader, names);
        Expr from = ends.number();
        reader.expect("..");
        Expr to = ends.number();
        if (from.term instanceof Term.Constant low
                && to.term instanceof Term.Constant high
                && low.number() > high.number()) {
            throw reader.error(
                    counter,
                    Phrase.of(
                            "the range is empty; its smaller end comes first",
                            "диапазон пуст; сначала пишется меньшее число"));
        }
        return move.over(from, to);
    }

    /**
     * Finds the letter after {@code for}, since the counter is used before it is declared. Case does not matter, except
     * that in a move which uses a counter {@code k}, a capital {@code K} is the parameter.
     */
    private static Predicate<Lexer.Token> counter(List<Lexer.Token> tokens) {
        for (int i = 1; i < tokens.size(); i++) {
            Lexer.Token declared = tokens.get(i);
            if (tokens.get(i - 1).text().equals("for") && declared.isWord()) {
                long smallKs = tokens.stream()
                        .filter(token -> token.typed().equals("k"))
                        .count();
                boolean exact = declared.typed().equals("k") && smallKs > 1;
                return token -> token.text().equals(declared.text())
                        && !(exact && token.typed().equals("K"));
            }
        }
        return token -> false;
    }
}
