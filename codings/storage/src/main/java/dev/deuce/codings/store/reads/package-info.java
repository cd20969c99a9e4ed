/** What is known of the reads of a pool: their errors, and what became of them. */
@NullMarked
package dev.deuce.codings.store.reads;

import org.jspecify.annotations.NullMarked;
