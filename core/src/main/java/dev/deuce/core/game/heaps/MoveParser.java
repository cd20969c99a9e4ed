package dev.deuce.core.game.heaps;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Reads {@code [once] (pass | [sizes] | size) [for k=from..to] [if condition]}. */
final class MoveParser {
    private static final String EXAMPLES = "+1   *3   x/2 if x%2==0   x+k for k=1..3   [a-3,b-3]   once pass";
    private static final Set<String> SHORT_FORMS = Set.of("+", "-", "*", "/", "^");

    private final Cursor cursor;
    private final Set<Variable> names = Variable.ofPosition(Starts.MAX_HEAPS);
    private final Predicate<Lexer.Token> isCounter;

    private MoveParser(String text) {
        cursor = new Cursor(text, "move", EXAMPLES);
        isCounter = counter(cursor.rest());
    }

    static Move parse(String text) {
        return new MoveParser(text).move();
    }

    private Move move() {
        boolean once = cursor.accept("once");
        Move move = effect();
        while (true) {
            if (move.steps == null && cursor.accept("for")) {
                move = ranged(move);
            } else if (move.condition == null && cursor.accept("if")) {
                move = move.when(new ExprParser(cursor, names, isCounter).condition());
            } else {
                cursor.end();
                return (once ? move.once() : move).writtenAs(cursor.tidyText());
            }
        }
    }

    private Move effect() {
        if (cursor.accept("pass")) {
            return Move.pass();
        }
        if (cursor.accept("[")) {
            List<Expr> sizes = new ArrayList<>();
            do {
                sizes.add(new ExprParser(cursor, names, isCounter).number());
            } while (cursor.accept(","));
            cursor.expect("]");
            return Move.toAll(sizes.toArray(new Expr[0]));
        }
        Lexer.Token first = cursor.peek();
        if (first.text().equals("x") && cursor.peek(1).isNumber()) {
            // "x2" is how doubling is often written.
            cursor.take();
            cursor.imply("*");
        }
        if (SHORT_FORMS.contains(cursor.peek().text())) {
            cursor.imply("x");
        }
        names.addAll(List.of(Variable.X, Variable.Y));
        Expr size = new ExprParser(cursor, names, isCounter).number();
        if (size.names.isEmpty()) {
            throw cursor.error(first, "a number alone is no move; put +, -, * or / before it");
        }
        return Move.to(size);
    }

    private Move ranged(Move move) {
        Lexer.Token counter = cursor.peek();
        if (!counter.text().matches("[d-rt-wz]")) {
            throw cursor.expected("a free letter for the counter, such as k");
        }
        cursor.take();
        cursor.expect("=");
        ExprParser ends = new ExprParser(cursor, names);
        Expr from = ends.number();
        cursor.expect("..");
        Expr to = ends.number();
        if (from.term instanceof Term.Constant low
                && to.term instanceof Term.Constant high
                && low.number() > high.number()) {
            throw cursor.error(counter, "the range is empty; its smaller end comes first");
        }
        return move.over(from, to);
    }

    /** Capitals do not matter, except that a move which uses a counter {@code k} may use the parameter {@code K} too. */
    private static Predicate<Lexer.Token> counter(List<Lexer.Token> tokens) {
        for (int i = 1; i < tokens.size(); i++) {
            Lexer.Token declared = tokens.get(i);
            if (tokens.get(i - 1).text().equals("for") && declared.isWord()) {
                boolean exact = declared.typed().equals("k")
                        && tokens.stream()
                                        .filter(token -> token.typed().equals("k"))
                                        .count()
                                > 1;
                return token -> token.text().equals(declared.text())
                        && !(exact && token.typed().equals("K"));
            }
        }
        return token -> false;
    }
}
