@hp29c
Feature: The HP-29C's bundled programs

  Background:
    Given an HP-29C

  Scenario: Prime factors
    Given the program "primes"
    When I press "2340900 GSB 0"
    Then it paused on:
      | 2.  |
      | 2.  |
      | 3.  |
      | 3.  |
      | 3.  |
      | 3.  |
      | 5.  |
      | 5.  |
      | 17. |
    Then the display shows "17."

  Scenario: A prime has no other factor
    Given the program "primes"
    When I press "9999999967 GSB 0"
    Then it did not pause
    And X is 9999999967

  Scenario: The lunar lander, falling freely after one burn
    Given the program "lander"
    Then these keys give these displays:
      | keys  | display |
      | GSB 0 | 500.0   |
      | 5 R/S | 450.0   |
      | 0 R/S | 397.5   |
    And it paused on "115.0"
    And it paused on "-55.0"
    When I press "0 R/S 0 R/S 0 R/S 0 R/S 0 R/S 0 R/S"
    # The square root of 50² + 2·5·450.
    Then the display shows "-83.67"
