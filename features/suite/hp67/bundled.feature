@hp67
Feature: The HP-67's bundled programs

  Background:
    Given an HP-67

  Scenario: Prime factors
    Given the program "primes"
    When I press "1976 A"
    Then it paused on:
      | 2.  |
      | 2.  |
      | 2.  |
      | 13. |
    And the display shows "19."

  Scenario: The lunar lander falls freely if no burn is keyed
    Given the program "lander"
    When I press "A"
    # The square root of 50² + 2·5·500.
    Then the display shows "-86.60"

  Scenario: The lunar lander takes a burn during the fourth pause
    Given the program "lander"
    When I press ":catch A :catch :wait :catch :wait :catch :wait 5 :wait"
    # The square root of 50² + 2·5·450.
    Then the display shows "-83.67"

  Scenario: Mastermind deals as the program of 1978 does
    Given a game of Mastermind on the HP-67 with seed 0, 4 digits and range 6
    When I guess "3133"
    Then the answer is 0 exact and 2 misplaced
    When I guess "6316"
    Then the game is won in 2 guesses
