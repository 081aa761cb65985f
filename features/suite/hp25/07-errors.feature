@hp25
Feature: Error, OF and overflow
  Section 7 of docs/machines/hp25.md.

  Background:
    Given an HP-25

  Scenario: Error leaves 0 in X, with the stack dropped
    When I press "7 ENTER 8 ENTER 0 /"
    Then the display shows "Error"
    And there is an error
    And the stack is 0, 7, 0, 0

  Scenario Outline: Neither word swallows a key
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                      | display      |
      | 0 / f                     | Error        |
      | 0 / 5                     | 5.           |
      | 2 CHS SQRT LASTx          | -2.00        |
      | 9e99 STO 1 STO + 1        | OF           |
      | 9e99 STO 1 STO + 1 2 x<>y | 9.0000000 99 |

  Scenario: An overflow stops a program on its step
    When I press ":prgm NOP x^2 5 :run GTO 00 1e60 R/S"
    Then there is no error
    And X is 9.999999999e99
    And the next step is 2

  Scenario: A program stays on the step that failed, but SST moves on
    When I press ":prgm NOP / 5 :run GTO 00 R/S"
    Then the next step is 2
    When I press "SST"
    Then there is an error
    And the next step is 3
