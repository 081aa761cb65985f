Feature: Greatest common divisor
  Run this with: tendigit test gcd.feature

  Background:
    Given an HP-29C
    And the program "gcd.29c"
    And a budget of 1000 steps

  Scenario Outline: The divisor of <a> and <b>
    When I press "<a> ENTER <b> GSB 0"
    Then X is <divisor>

    Examples:
      | a    | b   | divisor |
      | 12   | 18  | 6       |
      | 1071 | 462 | 21      |
      | 17   | 5   | 1       |

  Scenario: Neighbouring Fibonacci numbers are the worst case
    When I press "6765 ENTER 4181 GSB 0"
    Then X is 1
    And the real machine would need at most 20 seconds
