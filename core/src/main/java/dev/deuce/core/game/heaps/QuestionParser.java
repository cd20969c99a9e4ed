package dev.deuce.core.game.heaps;

import java.util.Arrays;
import java.util.List;

/** Reads a way to ask and a set, in which {@code !} binds tightest and {@code |} loosest. */
final class QuestionParser {
    private final Cursor cursor;

    private QuestionParser(String text) {
        cursor = new Cursor(text, "question", "min blunder   all W2   max2 L2   count L&!L1");
    }

    static Question parse(String text) {
        return new QuestionParser(text).question();
    }

    private Question question() {
        Question.How how = Arrays.stream(Question.How.values())
                .filter(way -> way.name().equalsIgnoreCase(cursor.peek().text()))
                .findFirst()
                .orElseThrow(() -> cursor.expected("all, count, min or max"));
        cursor.take();
        boolean counted = (how == Question.How.MIN || how == Question.How.MAX)
                && cursor.peek().isNumber();
        int most = counted ? number(1) : 1;
        StartSet set = union();
        cursor.end();
        return new Question(how, most, set);
    }

    private StartSet union() {
        StartSet set = intersection();
        while (cursor.accept("or")) {
            set = set.or(intersection());
        }
        return set;
    }

    private StartSet intersection() {
        StartSet set = single();
        while (cursor.accept("and")) {
            set = set.and(single());
        }
        return set;
    }

    private StartSet single() {
        if (cursor.accept("not")) {
            return cursor.nested(this::single).negate();
        }
        if (cursor.accept("(")) {
            StartSet inner = cursor.nested(this::union);
            cursor.expect(")");
            return inner;
        }
        if (cursor.accept("w")) {
            return cursor.peek().isNumber() ? StartSet.winIn(number(1)) : StartSet.WIN;
        }
        if (cursor.accept("l")) {
            return cursor.peek().isNumber() ? StartSet.lossIn(number(0)) : StartSet.LOSS;
        }
        for (StartSet named : List.of(StartSet.DRAW, StartSet.BLUNDER, StartSet.OVERSHOOT)) {
            if (cursor.accept(named.toString())) {
                return named;
            }
        }
        throw cursor.expected("a set: W, L, W2, L1, draw, blunder or overshoot");
    }

    private int number(int least) {
        Lexer.Token token = cursor.peek();
        long number = cursor.number();
        if (number < least || number > StartSet.MAX_TURNS) {
            throw cursor.error(token, "this number must be from " + least + " to " + StartSet.MAX_TURNS);
        }
        return (int) number;
    }
}
