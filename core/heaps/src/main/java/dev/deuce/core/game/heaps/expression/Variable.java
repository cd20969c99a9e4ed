package dev.deuce.core.game.heaps.expression;

import dev.deuce.core.game.heaps.words.Keywords;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The names in rules. */
public enum Variable {
    A("a"),
    B("b"),
    C("c"),
    X("x"),
    Y("y"),
    STEP("k"),
    K("K"),
    S("S"),
    SUM("sum"),
    PRODUCT("product"),
    MAX("max"),
    MIN("min");

    public final String text;

    Variable(String text) {
        this.text = text;
    }

    /** The names that a start may use. */
    public static Set<Variable> parameters() {
        return EnumSet.of(K, S);
    }

    /** The names that describe a position with so many heaps. */
    public static Set<Variable> ofPosition(int heaps) {
        Set<Variable> names = EnumSet.of(K, S, SUM, PRODUCT, MAX, MIN);
        names.addAll(List.of(A, B, C).subList(0, heaps));
        names.addAll(List.of(X, Y).subList(0, Math.min(2, heaps)));
        return names;
    }

    public static Phrase list(Set<Variable> names) {
        return Keywords.spelled(names.stream().map(name -> name.text).collect(Collectors.joining(", ")));
    }
}
