/**
 * The tables that a built-in rule derives for a channel. The simulator copies them into an exported program, which then
 * needs no solver. This package is not API.
 */
@NullMarked
package dev.deuce.codings.tables;

import org.jspecify.annotations.NullMarked;
