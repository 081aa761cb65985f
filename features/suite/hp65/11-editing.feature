@hp65
Feature: W/PRGM mode
  Section 11 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario: Every prefix is recorded the moment that it is pressed
    Then these keys give these displays:
      | keys        | display |
      | :prgm f CLX | 00 00   |
      | STO         | 33      |
      | 5           | 33 05   |
      | STO + 5     | 05      |
      | g CLX       | 61      |
    And the program has 3 steps

  Scenario: The editor goes by the keys pressed, not by what is in memory
    When I press ":prgm f CLX 1 2 :run RTN :prgm g SST 7"
    Then step 1 is "g"
    And step 2 is "x<>y"
    And step 3 is "2"

  Scenario: A prefix and its key that were recorded apart stay two steps, and act together
    When I press ":prgm f CLX STO :run :prgm 1 R/S :run RTN 8 R/S"
    Then the program has 3 steps
    And register 1 is 8
