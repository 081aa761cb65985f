@hp65
Feature: The HP-65's bundled programs

  Background:
    Given an HP-65

  Scenario: Prime factors
    Given the program "primes"
    Then these keys give these displays:
      | keys   | display |
      | 5950 A | 2.      |
      | B      | 5.      |
      | B      | 5.      |
      | B      | 7.      |
      | B      | 17.     |
      | B      | 1.      |

  Scenario: The lunar lander, falling freely after one burn
    Given the program "lander"
    Then these keys give these displays:
      | keys | display |
      | A    | 500.0   |
      | 5 B  | 450.0   |
      | 0 B  | 397.5   |
      | C    | -55.0   |
      | D    | 115.0   |
    When I press "0 B 0 B 0 B 0 B 0 B 0 B"
    # The square root of 50² + 2·5·450.
    Then the display shows "-83.67"

  Scenario: A straight line through three points, on two cards
    When I read the card "regression-1"
    And I press "A 1 ENTER 2 B 2 ENTER 3 B 4 ENTER 7 B"
    And I read the card "regression-2"
    # The slope is 24/14, the intercept 0, and the correlation 24/√(14·42).
    And I press "A"
    Then X is 1.714285714
    When I press "B"
    Then X is 0 within 1e-8
    When I press "C"
    Then X is 0.989743 within 1e-6
    When I press "7 D"
    Then the display shows "12.00"
