package dev.deuce.core.game.heaps;

import java.util.Arrays;
import java.util.List;

/** Reads a question by recursive descent. In its set, {@code !} binds tightest and {@code |} loosest. */
final class QuestionParser {
    private final TokenReader reader;

    QuestionParser(String text) {
        reader = new TokenReader(text, "question", "min blunder   all W2   max2 L2   count L&!L1");
    }

    Question question() {
        Question.How how = Arrays.stream(Question.How.values())
                .filter(way -> way.name().equalsIgnoreCase(reader.peek().text()))
                .findFirst()
                .orElseThrow(() -> reader.expected("all, count, min or max"));
        reader.take();
        boolean counted = (how == Question.How.MIN || how == Question.How.MAX)
                && reader.peek().isNumber();
        int most = counted ? number(1) : 1;
        StartSet set = union();
        reader.end();
        return new Question(how, most, set);
    }

    private StartSet union() {
        StartSet set = intersection();
        while (reader.accept("or")) {
            set = set.or(intersection());
        }
        return set;
    }

    private StartSet intersection() {
        StartSet set = single();
        while (reader.accept("and")) {
            set = set.and(single());
        }
        return set;
    }

    private StartSet single() {
        if (reader.accept("not")) {
            return reader.nested(this::single).negate();
        }
        if (reader.accept("(")) {
            StartSet inner = reader.nested(this::union);
            reader.expect(")");
            return inner;
        }
        if (reader.accept("w")) {
            return reader.peek().isNumber() ? StartSet.winIn(number(1)) : StartSet.WIN;
        }
        if (reader.accept("l")) {
            return reader.peek().isNumber() ? StartSet.lossIn(number(0)) : StartSet.LOSS;
        }
        for (StartSet named : List.of(StartSet.DRAW, StartSet.BLUNDER, StartSet.OVERSHOOT)) {
            if (reader.accept(named.toString())) {
                return named;
            }
        }
        throw reader.expected("a set: W, L, W2, L1, draw, blunder or overshoot");
    }

    private int number(int least) {
        Lexer.Token token = reader.peek();
        long number = reader.number();
        if (number < least || number > StartSet.MAX_TURNS) {
            throw reader.error(token, "this number must be from " + least + " to " + StartSet.MAX_TURNS);
        }
        return (int) number;
    }
}
