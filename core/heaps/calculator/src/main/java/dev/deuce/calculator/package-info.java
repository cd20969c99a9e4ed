/**
 * The Java side of the calculator, which TeaVM compiles to JavaScript. The page's worker passes it a request as JSON and
 * gets JSON back. The rules, answers and sentences are those of the command line.
 */
@NullMarked
package dev.deuce.calculator;

import org.jspecify.annotations.NullMarked;
