/** Benchmarks and their baselines. Nothing here is API. */
@NullMarked
package dev.deuce.bench;

import org.jspecify.annotations.NullMarked;
