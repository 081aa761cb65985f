Feature: A root by bisection

  Background:
    Given the program "../root.rpn"
    And a budget of 2000 steps

  Scenario Outline: The root of x^2 - <c> between <low> and <high>
    Given register c is set to <c>
    When I solve between <low> and <high>
    Then it is a root of x^2 - <c>
    And X is between <low> and <high>

    Examples:
      | c  | low | high |
      | 2  | 1   | 2    |
      | 2  | -2  | -0.5 |
      | 49 | 0   | 100  |

  Scenario: The same sign at both ends
    Given register c is set to 2
    When I solve between 3 and 4
    Then there is an error

  Scenario: It is sound, and leaves room for a longer function
    Then check finds nothing
    And the program has at most 60 steps
