/** Reads sequences as tools save them: a sequence a line, FASTA or FASTQ, plain or in gzip. It is not API. */
@NullMarked
package dev.deuce.codings.store.sequences;

import org.jspecify.annotations.NullMarked;
