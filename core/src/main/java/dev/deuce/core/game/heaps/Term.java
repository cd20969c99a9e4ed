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
            long first = left.value(scope);
            // "and" and "or" short-circuit, so that "y>0 and x%y==0" is safe.
            boolean decided = operator == Operator.AND ? first == 0 : operator == Operator.OR && first == 1;
            return decided ? first : operator.apply(first, right.value(scope));
        }

        @Override
        public Fraction exact(Scope scope) {
            return left.exact(scope).apply(operator, right.exact(scope));
        }
    }
}
