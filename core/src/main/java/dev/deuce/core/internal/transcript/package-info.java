/** The one refusal that all modules give where a public transcript is needed. It is not API. */
@NullMarked
package dev.deuce.core.internal.transcript;

import org.jspecify.annotations.NullMarked;
