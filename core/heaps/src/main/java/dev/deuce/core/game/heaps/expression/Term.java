package dev.deuce.core.game.heaps.expression;

/** A node of the syntax tree of an expression. */
@FunctionalInterface
public interface Term {
    long value(Scope scope);

    /** The value if no division rounds. */
    default Fraction exact(Scope scope) {
        return new Fraction(value(scope), 1);
    }

    default long floor(Scope scope) {
        return exact(scope).floor();
    }

    default long ceil(Scope scope) {
        return exact(scope).ceil();
    }

    /** The exact value times its absolute value. That keeps the order of numbers, and is rational for a root too. */
    default Fraction signedSquare(Scope scope) {
        Fraction value = exact(scope);
        return value.apply(Operator.TIMES, new Fraction(Math.absExact(value.top()), value.bottom()));
    }

    record Constant(long number) implements Term {
        @Override
        public long value(Scope scope) {
            return number;
        }
    }

    record Binary(Operator operator, Term left, Term right) implements Term {
        @Override
        public long value(Scope scope) {
            return operator.apply(left.value(scope), right.value(scope));
        }

        @Override
        public Fraction exact(Scope scope) {
            return left.exact(scope).apply(operator, right.exact(scope));
        }
    }

    /** A term with exact divisions, rounded once at the end. */
    record Rounded(Term inner, boolean up) implements Term {
        @Override
        public long value(Scope scope) {
            return up ? inner.ceil(scope) : inner.floor(scope);
        }
    }

    record Root(Term radicand) implements Term {
        @Override
        public long value(Scope scope) {
            return floor(scope);
        }

        @Override
        public long floor(Scope scope) {
            return Operator.floorOfRoot(signedSquare(scope).floor());
        }

        @Override
        public long ceil(Scope scope) {
            long square = signedSquare(scope).ceil();
            return square == 0 ? 0 : Operator.floorOfRoot(square - 1) + 1;
        }

        @Override
        public Fraction signedSquare(Scope scope) {
            Fraction square = radicand.exact(scope);
            Operator.checkRadicand(square.top());
            return square;
        }
    }

    /** A comparison with a root on one side or both. Nothing in it is rounded. */
    record ComparedRoots(Operator operator, Term left, Term right) implements Term {
        @Override
        public long value(Scope scope) {
            return left.signedSquare(scope)
                    .apply(operator, right.signedSquare(scope))
                    .top();
        }
    }

    /** A short-circuit {@code and} or {@code or}, so that {@code y>0 and x%y==0} is safe. */
    record Logical(long deciding, Term left, Term right) implements Term {
        @Override
        public long value(Scope scope) {
            return left.value(scope) == deciding ? deciding : right.value(scope);
        }
    }
}
