/**
 * Loads codings from users' jars. Each jar gets a class loader of its own, and {@link java.util.ServiceLoader} finds the
 * codings that it declares. Whatever goes wrong becomes a problem of one jar or one coding, so the others stay usable.
 */
@NullMarked
package dev.deuce.simulator.plugin;

import org.jspecify.annotations.NullMarked;
