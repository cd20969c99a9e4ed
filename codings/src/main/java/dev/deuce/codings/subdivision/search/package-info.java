/**
 * Finds the best trees for a channel: it lists all steps within a budget, and then optimises trees and weights in turn.
 */
@NullMarked
package dev.deuce.codings.subdivision.search;

import org.jspecify.annotations.NullMarked;
