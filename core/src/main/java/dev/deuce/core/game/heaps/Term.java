package dev.deuce.core.game.heaps;

/** The tree that an expression evaluates. */
sealed interface Term {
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

    record Name(Variable variable) implements Term {
        @Override
        public long value(Scope scope) {
            return scope.get(variable);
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

    /** Skips the right side where the left decides, so that {@code y>0 and x%y==0} is safe. */
    record Logical(long deciding, Term left, Term right) implements Term {
        @Override
        public long value(Scope scope) {
            return left.value(scope) == deciding ? deciding : right.value(scope);
        }
    }

    record Rounded(boolean up, Term inner) implements Term {
        @Override
        public long value(Scope scope) {
            Fraction exact = inner.exact(scope);
            return up ? exact.ceil() : exact.floor();
        }
    }
}
