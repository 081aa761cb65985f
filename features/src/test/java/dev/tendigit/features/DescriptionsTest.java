package dev.tendigit.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.features.spi.gherkin.ScenarioResult;
import dev.tendigit.features.spi.glue.StepStatus;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gherkin takes what it does not know for a description, which must not hide a test. */
final class DescriptionsTest extends FeatureFolder {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Senario: Lost                                      | 2 | write "Scenario:"
        scenario outline : Lost                            | 2 | write "Scenario Outline:"
        Prose.;;# a comment;Backgroud:                     | 5 | write "Background:"
        Scenario Lost;Given an HP-65                       | 3 | a step needs a scenario's heading
        Scenario: A;Wen I press "1";Given an HP-65         | 3 | write "When"
        Scenario: A;Wen I press 1;Given an HP-65           | 3 | write "When"
        Scenario: A;WhenI press "1";Given an HP-65         | 3 | write "When"
        Scenario: A;then X is <x>;Given an HP-65           | 3 | write "Then"
        Scenario: A;Given: an HP-65;Given an HP-65         | 3 | write "Given"
        Background:;Gvien a budget of 5 steps              | 3 | write "Given"
        Rule: R;Scenario: A;Adn there is an error;* an HP-65 | 4 | write "And"
        Scenario Outline: A;Given an HP-65;Examples:       | 2 | would never run
        """)
    void whatWouldBeSkippedIsRefused(String lines, int line, String advice) throws IOException {
        write("a.feature", "Feature: Mine\n" + lines.replace(';', '\n') + "\nScenario: Sound\nGiven an HP-65\n");

        assertThatThrownBy(this::run)
                .hasMessageStartingWith("a.feature:" + line + ": ")
                .hasMessageContaining(advice);
    }

    @Test
    void aMisspeltOnlyHeadingIsRefusedInAnyLanguage() throws IOException {
        write("a.feature", "# language: de\nFunktionalität: Mein\n  Szenaro: Eins\n    Angenommen an HP-65\n");

        assertThatThrownBy(this::run)
                .hasMessageStartingWith("a.feature:3: \"Szenaro: Eins\" would be taken for a description");
    }

    @Test
    void ordinaryProsePasses() throws IOException {
        write("a.feature", """
        Feature: Mine
          The display shows "5.00" after a sum.
          When I press a key, the machine answers.
          An HP-65 is used. Note: it is slow.
          Put the program "primes" in first.
          Examples: sums and products.
          * a list
          Scenario: One
            The program has 7 steps
            The rule: none
            Given an HP-65
        """);

        assertThat(run()).singleElement().returns(StepStatus.PASSED, ScenarioResult::status);
    }
}
