@hp29c
Feature: Error and overflow
  Section 9 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario Outline: Improper operations
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys               | display |
      | 1 ENTER 0 /        | Error   |
      | -1 SQRT            | Error   |
      | 0 LN               | Error   |
      | 1.1 ASIN           | Error   |
      | -8 ENTER .5 y^x    | Error   |
      | MEAN               | Error   |
      | 30 STO 0 RCL i     | Error   |
      | GTO 4              | Error   |
      | 9e99 STO 1 STO + 1 | Error   |

  Scenario: The next key only dismisses Error, and nothing has changed
    When I press "6 ENTER 0 /"
    Then there is an error
    And the stack is 0, 6, 0, 0
    When I press "f 2 +"
    Then the display shows "2.00"

  Scenario: An overflow is no Error, but it stops a program
    When I press ":prgm LBL 0 x^2 1 RTN :run 1e60 GSB 0"
    Then there is no error
    And X is 9.999999999E99
    And the next step is 3
