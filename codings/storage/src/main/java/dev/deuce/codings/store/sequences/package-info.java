/** Reads and writes sequences as tools have them: lines, FASTA, FASTQ or tables, also in gzip. It is not API. */
@NullMarked
package dev.deuce.codings.store.sequences;

import org.jspecify.annotations.NullMarked;
