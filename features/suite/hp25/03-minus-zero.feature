@hp25
Feature: Minus zero, and the check of X
  Section 3 of docs/machines/hp25.md.

  Background:
    Given an HP-25

  Scenario Outline: CHS gives zero a sign, and the next instruction takes it away
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                   | display |
      | CHS                    | -0.00   |
      | CHS CHS                | 0.00    |
      | CHS ENTER              | 0.00    |
      | CHS :prgm :run         | -0.00   |
      | CHS SQRT               | Error   |
      | 1 ENTER 0 CHS ->P x<>y | 90.00   |

  Scenario: It is copied as it is
    When I press "0 CHS STO 1 CHS ENTER"
    Then register 1 is -0
    And the stack is 0, -0, 0, 0

  Scenario: It is below zero to the tests of sign, and zero to the others
    When I press ":prgm CHS x<0 GTO 05 GTO 00 CLX CHS x=0 PI :run GTO 00 R/S"
    Then X is 3.141592654
