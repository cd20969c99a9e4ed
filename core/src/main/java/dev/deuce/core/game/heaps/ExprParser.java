package dev.deuce.core.game.heaps;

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
    private static final Set<String> FUNCTIONS = Set.of("ceil", "floor", "abs", "max", "min");

    private final Cursor cursor;
    private final Set<Variable> names;
    private final Predicate<Lexer.Token> isCounter;

    ExprParser(Cursor cursor, Set<Variable> names) {
        this(cursor, names, token -> false);
    }

    ExprParser(Cursor cursor, Set<Variable> names, Predicate<Lexer.Token> isCounter) {
        this.cursor = cursor;
        this.names = names;
        this.isCounter = isCounter;
    }

    Expr number() {
        return asNumber(this::sum);
    }

    Condition condition() {
        return asCondition(either());
    }

    private Expr either() {
        return logical("or", Condition::or, () -> logical("and", Condition::and, this::negation));
    }

    private Expr logical(String word, BinaryOperator<Condition> join, Supplier<Expr> operand) {
        Expr left = operand.get();
        while (cursor.peek().text().equals(word)) {
            Condition first = asCondition(left);
            cursor.take();
            left = join.apply(first, asCondition(operand.get())).truth;
        }
        return left;
    }

    private Expr negation() {
        return cursor.accept("not") ? asCondition(cursor.nested(this::negation)).negate().truth : comparison();
    }

    /** A chain such as {@code 65<=sum<=100} means each of its comparisons. */
    private Expr comparison() {
        Expr left = sum();
        Expr all = left;
        for (Operator operator; (operator = COMPARISONS.get(cursor.peek().text())) != null; ) {
            checkNumber(left, cursor.take());
            Expr right = number();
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
        for (Operator operator; (operator = operators.get(cursor.peek().text())) != null; ) {
            checkNumber(left, cursor.take());
            left = left.with(operator, asNumber(operand));
        }
        return left;
    }

    private Expr signed() {
        if (cursor.accept("-")) {
            return Expr.of(0).minus(asNumber(() -> cursor.nested(this::signed)));
        }
        Expr base = atom();
        if (!cursor.peek().text().equals("^")) {
            return base;
        }
        checkNumber(base, cursor.take());
        return base.pow(asNumber(() -> cursor.nested(this::signed)));
    }

    private Expr atom() {
        Lexer.Token token = cursor.peek();
        if (token.isNumber()) {
            Expr number = Expr.of(cursor.number());
            if (variable(cursor.peek()).isPresent() || cursor.peek().text().equals("(")) {
                cursor.imply("*");
            }
            return number;
        }
        if (cursor.accept("(")) {
            Expr inner = cursor.nested(this::either);
            cursor.expect(")");
            return inner;
        }
        if (FUNCTIONS.contains(token.text()) && cursor.peek(1).text().equals("(")) {
            return cursor.nested(this::call);
        }
        Variable variable =
                variable(token).orElseThrow(() -> cursor.expected("a number or one of " + Variable.list(names)));
        cursor.take();
        return Expr.of(variable);
    }

    private Expr call() {
        String function = cursor.take().text();
        cursor.expect("(");
        Expr result = number();
        switch (function) {
            case "ceil" -> result = result.ceil();
            case "floor" -> result = result.floor();
            case "abs" -> result = result.abs();
            default -> {
                cursor.expect(",");
                do {
                    result = function.equals("max") ? result.max(number()) : result.min(number());
                } while (cursor.accept(","));
            }
        }
        cursor.expect(")");
        return result;
    }

    private Optional<Variable> variable(Lexer.Token token) {
        return isCounter.test(token)
                ? Optional.of(Variable.STEP)
                : names.stream()
                        .filter(name -> name.text.equalsIgnoreCase(token.text()))
                        .findFirst();
    }

    private Expr asNumber(Supplier<Expr> part) {
        Lexer.Token first = cursor.peek();
        Expr parsed = part.get();
        checkNumber(parsed, first);
        return parsed;
    }

    private void checkNumber(Expr parsed, Lexer.Token place) {
        if (parsed.isTruth()) {
            throw cursor.error(place, "a condition stands where a number belongs");
        }
    }

    private Condition asCondition(Expr parsed) {
        if (!parsed.isTruth()) {
            throw cursor.expected("a comparison such as >=");
        }
        return new Condition(parsed);
    }
}
