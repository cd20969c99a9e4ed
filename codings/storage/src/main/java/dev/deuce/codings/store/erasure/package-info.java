/**
 * A Reed-Solomon code over GF(2^16) that fills in erased blocks in time {@code n log n}, by the additive Fourier
 * transform of Lin, Chung and Han (2014). It is not API.
 */
@NullMarked
package dev.deuce.codings.store.erasure;

import org.jspecify.annotations.NullMarked;
