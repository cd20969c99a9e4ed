package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.notation.Lexer;
import dev.deuce.core.game.heaps.notation.TokenReader;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.Arrays;
import java.util.List;

/** Reads a question by recursive descent. In its set, {@code !} binds tightest and {@code |} loosest. */
final class QuestionParser {
    private final TokenReader reader;

    QuestionParser(String text) {
        reader = new TokenReader(
                text, Phrase.of("question", "вопрос"), "min blunder   all W2   max2 L2   count L&!L1   min sum W1");
    }

    Question question() {
        Question.How how = Arrays.stream(Question.How.values())
                .filter(way -> way.name().equalsIgnoreCase(reader.peek().text()))
                .findFirst()
                .orElseThrow(() ->
                        reader.expected(Phrase.of("all, count, min or max", "«все», «сколько», «мин» или «макс»")));
        reader.take();
        boolean extreme = how == Question.How.MIN || how == Question.How.MAX;
        boolean bySum = extreme && reader.accept("sum");
        int most = extreme && !bySum && reader.peek().isNumber() ? number(1) : 1;
        StartSet set = union();
        reader.end();
        return new Question(how, most, bySum ? set.bySum() : set);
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
        // Russian tasks write В, which the lexer reads as b, for a win, and П for a loss.
        if (reader.accept("w") || reader.accept("b")) {
            return reader.peek().isNumber() ? StartSet.winIn(number(1)) : StartSet.WIN;
        }
        if (reader.accept("l") || reader.accept("п")) {
            return reader.peek().isNumber() ? StartSet.lossIn(number(0)) : StartSet.LOSS;
        }
        for (StartSet named : List.of(StartSet.DRAW, StartSet.BLUNDER, StartSet.OVERSHOOT)) {
            if (reader.accept(named.toString())) {
                return named;
            }
        }
        throw reader.expected(Phrase.of(
                "a set: W, L, W2, L1, draw, blunder or overshoot",
                "множество: В, П, В2, П1 (или W, L, W2, L1), ничья, неудачный или перебор"));
    }

    private int number(int least) {
        Lexer.Token token = reader.peek();
        long number = reader.number();
        if (number < least || number > StartSet.MAX_TURNS) {
            throw reader.error(
                    token,
                    Phrase.of(
                            "this number must be from %s to %s",
                            "это число должно быть от %s до %s", least, StartSet.MAX_TURNS));
        }
        return (int) number;
    }
}
