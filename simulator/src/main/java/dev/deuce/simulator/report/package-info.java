/**
 * Saved comparisons as one HTML file with charts, which needs no network. The Java code computes the figures and
 * embeds them as JSON beside the scripts, which draw them in the browser with ECharts. Names from users enter the page
 * only as data, never as markup.
 */
@NullMarked
package dev.deuce.simulator.report;

import org.jspecify.annotations.NullMarked;
