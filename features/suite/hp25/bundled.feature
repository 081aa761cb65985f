@hp25
Feature: The HP-25's bundled programs

  Background:
    Given an HP-25

  Scenario: Prime factors
    Given the program "primes"
    When I press "5508 R/S"
    Then it paused on:
      | 2. |
      | 2. |
      | 3. |
      | 3. |
      | 3. |
      | 3. |
    And the display shows "17."

  Scenario: A prime has no other factor
    Given the program "primes"
    When I press "9999999967 R/S"
    Then it did not pause
    And X is 9999999967

  Scenario: The lunar lander, falling freely after one burn
    Given the program "lander"
    Then these keys give these displays:
      | keys  | display |
      | R/S   | 500.0   |
      | 5 R/S | 450.0   |
      | 0 R/S | 397.5   |
    And it paused on "115.0"
    And it paused on "-55.0"
    When I press "0 R/S 0 R/S 0 R/S 0 R/S 0 R/S 0 R/S"
    # The square root of 50² + 2·5·450.
    Then the display shows "-83.67"

  Scenario: A perfect landing
    Given the program "lander"
    # Five seconds at 50 feet a second leave 250 feet. Braking by 5 takes just that, and fuel is topped up for it.
    When I press "R/S 5 R/S 5 R/S 5 R/S 5 R/S 5 R/S 100 STO fuel"
    And I press "10 R/S 10 R/S 10 R/S 10 R/S 10 R/S 10 R/S 10 R/S 10 R/S 10 R/S 10 R/S"
    Then the display shows "0.00"
