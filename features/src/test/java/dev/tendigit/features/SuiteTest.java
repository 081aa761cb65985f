package dev.tendigit.features;

import io.cucumber.junit.platform.engine.Constants;
import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Runs the built-in features. */
@Suite
@IncludeEngines("cucumber")
@SelectPackages("dev.tendigit.features.suite")
@ConfigurationParameter(key = Constants.GLUE_PROPERTY_NAME, value = "dev.tendigit.features.steps")
final class SuiteTest {}
