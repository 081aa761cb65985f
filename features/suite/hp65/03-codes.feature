@hp65
Feature: Program codes
  Section 3 of docs/machines/hp65-behaviour.md. Greg Sydney-Smith has explained the difference between
  keycodes and these codes.

  Background:
    Given an HP-65

  Scenario: A shows as 11, and is stored as octal 36
    When I press ":prgm f CLX A"
    Then the display shows "11"
    And step 1 is stored as octal 36, decimal 30

  Scenario: STO 5 is one merged step
    When I press ":prgm f CLX STO 5"
    Then the display shows "33 05"
    And the program has 1 step
    And step 1 is stored as octal 55, decimal 45

  Scenario: STO 9 is not merged
    When I press ":prgm f CLX STO 9"
    Then the program has 2 steps
    And step 1 is "STO"
    And step 2 is "09"

  Scenario Outline: A keycode is row then column, but digits show as 00 to 09
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys      | display |
      | :prgm B   | 12      |
      | :prgm DSP | 21      |
      | :prgm 0   | 00      |
      | :prgm 1   | 01      |
      | :prgm 2   | 02      |
      | :prgm 3   | 03      |
      | :prgm 4   | 04      |
      | :prgm 5   | 05      |
      | :prgm 6   | 06      |
      | :prgm 7   | 07      |
      | :prgm 8   | 08      |
      | :prgm 9   | 09      |
