/** Takes raw reads to the blocks of files: sorts, clusters and searches them. It is not API. */
@NullMarked
package dev.deuce.codings.store.recovery;

import org.jspecify.annotations.NullMarked;
