package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.expression.Operator;
import dev.deuce.core.game.heaps.expression.Variable;
import dev.deuce.core.game.heaps.notation.Lexer;
import dev.deuce.core.game.heaps.notation.TokenReader;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Reads expressions and conditions by recursive descent. From loose to tight: or, and, not, comparisons, sums, products,
 * signs, powers.
 */
final class ExprParser {
    private static final Map<String, Operator> COMPARISONS = Map.of(
            "=", Operator.EQUAL,
            "!=", Operator.UNEQUAL,
            "<", Operator.LESS,
            "<=", Operator.AT_MOST,
            ">", Operator.GREATER,
            ">=", Operator.AT_LEAST);
    private static final Map<String, Operator> SUMS = Map.of("+", Operator.PLUS, "-", Operator.MINUS);
    private static final Map<String, Operator> PRODUCTS =
            Map.of("*", Operator.TIMES, "/", Operator.DIVIDE, "%", Operator.MODULO);
    private static final Set<String> FUNCTIONS = Set.of("ceil", "floor", "abs", "max", "min", "sqrt");

    private final TokenReader reader;
    private final Set<Variable> names;
    private final Predicate<Lexer.Token> isCounter;

    ExprParser(TokenReader reader, Set<Variable> names) {
        this(reader, names, token -> false);
    }

    ExprParser(TokenReader reader, Set<Variable> names, Predicate<Lexer.Token> isCounter) {
        this.reader = reader;
        this.names = names;
        this.isCounter = isCounter;
    }

    Expr number() {
        return asNumber(this::sum);
    }

    Condition condition() {
        return asCondition(disjunction());
    }

    private Expr disjunction() {
        return logical("or", Condition::or, () -> logical("and", Condition::and, this::negation));
    }

    private Expr logical(String word, BinaryOperator<Condition> join, Supplier<Expr> operand) {
        Expr left = operand.get();
        while (reader.peek().text().equals(word)) {
            Condition first = asCondition(left);
            reader.take();
            left = join.apply(first, asCondition(operand.get())).truth;
        }
        return left;
    }

    private Expr negation() {
        return reader.accept("not") ? asCondition(reader.nested(this::negation)).negate().truth : comparison();
    }

    /** A chain such as {@code 65<=sum<=100} means each of its comparisons. */
    private Expr comparison() {
        Expr left = sum();
        Expr all = left;
        for (Operator operator; (operator = COMPARISONS.get(reader.peek().text())) != null; ) {
            checkNumberOrRoot(left, reader.take());
            Expr right = numberOrRoot();
            Expr link = left.with(operator, right);
            all = all.isTruth() ? all.with(Operator.AND, link) : link;
            left = right;
        }
        return all;
    }

    private Expr sum() {
        return chain(SUMS, () -> chain(PRODUCTS, this::signed));
    }

    private Expr chain(Map<String, Operator> operators, Supplier<Expr> operand) {
        Expr left = operand.get();
        for (Operator operator; (operator = operators.get(reader.peek().text())) != null; ) {
            checkNumber(left, reader.take());
            left = left.with(operator, asNumber(operand));
        }
        return left;
    }

    private Expr signed() {
        if (reader.accept("-")) {
            return asNumber(() -> reader.nested(this::signed)).negated();
        }
        Expr base = atom();
        if (reader.accept("²")) {
            reader.insert("2");
            reader.insert("^");
        }
        if (!reader.peek().text().equals("^")) {
            return base;
        }
        checkNumber(base, reader.take());
        return base.with(Operator.POWER, asNumber(() -> reader.nested(this::signed)));
    }

    private Expr atom() {
        Lexer.Token token = reader.peek();
        if (token.isNumber()) {
            Expr number = Expr.of(reader.number());
            if (variable(reader.peek()).isPresent() || reader.peek().text().equals("(")) {
                reader.insert("*");
            }
            return number;
        }
        if (reader.accept("(")) {
            Expr inner = reader.nested(this::disjunction);
            reader.expect(")");
            return inner;
        }
        if (FUNCTIONS.contains(token.text()) && reader.peek(1).text().equals("(")) {
            return reader.nested(this::call);
        }
        Variable variable = variable(token)
                .orElseThrow(() -> reader.expected(
                        Phrase.of("a number or one of %s", "число или одно из имён %s", Variable.list(names))));
        reader.take();
        return Expr.of(variable);
    }

    private Expr call() {
        String function = reader.take().text();
        reader.expect("(");
        Expr first = function.equals("ceil") || function.equals("floor") ? numberOrRoot() : number();
        Expr result = switch (function) {
            case "ceil", "floor" -> first.rounded(function.equals("ceil"));
            case "abs" -> first.with(Operator.DISTANCE, Expr.of(0));
            case "sqrt" -> first.root();
            default -> {
                reader.expect(",");
                List<Expr> more = reader.separatedBy(",", this::number);
                Operator pick = function.equals("max") ? Operator.LARGER : Operator.SMALLER;
                yield more.stream().reduce(first, (left, right) -> left.with(pick, right));
            }
        };
        reader.expect(")");
        return result;
    }

    private Optional<Variable> variable(Lexer.Token token) {
        return isCounter.test(token)
                ? Optional.of(Variable.STEP)
                : names.stream()
                        .filter(name -> name.text.equalsIgnoreCase(token.text().equals("z") ? "c" : token.text()))
                        .findFirst();
    }

    private Expr asNumber(Supplier<Expr> part) {
        Lexer.Token first = reader.peek();
        Expr parsed = part.get();
        checkNumber(parsed, first);
        return parsed;
    }

    private Expr numberOrRoot() {
        Lexer.Token first = reader.peek();
        Expr parsed = sum();
        checkNumberOrRoot(parsed, first);
        return parsed;
    }

    private void checkNumber(Expr parsed, Lexer.Token place) {
        checkNumberOrRoot(parsed, place);
        if (parsed.isRoot()) {
            throw reader.error(
                    place,
                    Phrase.of(
                            "a root stands alone on one side of a comparison, or is rounded, as in floor(sqrt(x))",
                            "корень либо стоит один в части сравнения, либо округляется, как в вниз(корень(x))"));
        }
    }

    private void checkNumberOrRoot(Expr parsed, Lexer.Token place) {
        if (parsed.isTruth()) {
            throw reader.error(
                    place, Phrase.of("a condition stands where a number belongs", "здесь нужно число, а не условие"));
        }
    }

    private Condition asCondition(Expr parsed) {
        if (!parsed.isTruth()) {
            throw reader.expected(Phrase.of("a comparison such as >=", "сравнение, например >="));
        }
        return new Condition(parsed);
    }
}
