/** Groups the reads that come from the same strand. It is not API. */
@NullMarked
package dev.deuce.codings.store.cluster;

import org.jspecify.annotations.NullMarked;
