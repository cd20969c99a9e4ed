package dev.deuce.core.game.heaps;

/** A node of the syntax tree of an expression. */
@FunctionalInterface
interface Term {
    long value(Scope scope);

    /** The value if no division rounds. */
    default Fraction exact(Scope scope) {
        return new Fraction(value(scope), 1);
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

    /** A short-circuit {@code and} or {@code or}, so that {@code y>0 and x%y==0} is safe. */
    record Logical(long deciding, Term left, Term right) implements Term {
        @Override
        public long value(Scope scope) {
            return left.value(scope) == deciding ? deciding : right.value(scope);
        }
    }
}
