package dev.deuce.calculator;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** What the page asks. Most keys are the options of {@code deuce heaps}, and empty where one is not given. */
interface Request extends JSObject {
    /** {@code answers}, {@code classes} or {@code position}. */
    @JSProperty
    String getOp();

    @JSProperty
    String getLang();

    @JSProperty
    String getStart();

    @JSProperty
    String[] getRanges();

    @JSProperty
    String[] getMoves();

    @JSProperty
    String getEnd();

    @JSProperty
    String getOvershoot();

    @JSProperty
    String getNoRepeat();

    @JSProperty
    String getStock();

    @JSProperty
    boolean isNegative();

    @JSProperty
    String getCount();

    @JSProperty
    String[] getAsks();

    /** Whether the reader has chosen to wait for a large game. */
    @JSProperty
    boolean isPatient();

    /** The parameters of the start that a position is reached from. */
    @JSProperty
    String[] getValues();

    /** The moves that reach it, each by its place among the legal ones. */
    @JSProperty
    int[] getPath();
}
