@hp25
Feature: The stack, registers and statistics
  Section 5 of docs/machines/hp25.md.

  Background:
    Given an HP-25

  Scenario Outline: CHS and the modes leave lift as it was
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                | display |
      | 1 ENTER FIX 2 5 + + | 6.00    |
      | 1 ENTER CHS 5 + +   | 6.00    |
      | 1 ENTER STO 0 5 + + | 7.00    |

  Scenario: The sums are in registers 3 to 7
    When I press "4 ENTER 2 S+ 1 ENTER 3 S+"
    Then the registers are:
      | register | value |
      | 3        | 2     |
      | 4        | 5     |
      | 5        | 11    |
      | 6        | 13    |
      | 7        | 5     |

  Scenario: MEAN recalls the mean of x alone
    When I press "2 S+ 6 S+ 9 MEAN"
    Then the stack is 4, 9, 0, 0
    And LAST X is 6

  Scenario: A sum that overflows leaves the rest undone
    When I press "1e60 S+"
    Then the display shows "OF"
    And register 6 is 9.999999999e99
    And register 3 is 0
