package example;

import static io.cucumber.junit.platform.engine.Constants.GLUE_PROPERTY_NAME;

import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Runs the features in this package, with Tendigit's steps and our own. */
@Suite
@IncludeEngines("cucumber")
@SelectPackages("example")
@ConfigurationParameter(key = GLUE_PROPERTY_NAME, value = "dev.tendigit.features.steps,example")
class FeaturesTest {}
