/**
 * The textbook codings, which serve as baselines. They split evenly in the start state, and spend the other rounds on
 * getting back to it. They work on any channel whose start state has enough allowed pairs with a way back.
 */
@NullMarked
package dev.deuce.codings.simple;

import org.jspecify.annotations.NullMarked;
