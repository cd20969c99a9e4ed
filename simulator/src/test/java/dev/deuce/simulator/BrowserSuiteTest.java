package dev.deuce.simulator;

import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Runs the tests of the report and of the calculator in one JVM, which starts one Chromium. */
@Suite(failIfNoTests = false)
@IncludeEngines("junit-jupiter")
@SelectPackages("dev.deuce.simulator")
@IncludeClassNamePatterns(".*InBrowserTest")
class BrowserSuiteTest {}
