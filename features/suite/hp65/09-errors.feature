@hp65
Feature: Errors and overflow
  Section 9 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario: An improper operation blinks a zero, and the next key only stops that
    When I press "0 g 4"
    Then the display blinks
    When I press "7"
    Then the display shows "0.00"
    And there is no error

  Scenario: A division by zero still drops the stack
    When I press "3 ENTER 2 ENTER 0 /"
    Then the display blinks
    And the stack is 0, 3, 0, 0

  Scenario: A negative base is improper whatever the power, and leaves X in Y
    When I press "-2 ENTER 2 y^x"
    Then the display blinks
    And the stack is 0, 2, 0, 0

  Scenario: STO / by zero clears the register
    When I press "5 STO 1 0 STO / 1"
    Then the display blinks
    And register 1 is 0

  Scenario Outline: An underflow halts a program as an overflow does, but the tangent of 90° is neither
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                                     | display        |
      | :prgm f CLX LBL A x^2 7 RTN :run 1e60 A  | 9.999999999 99 |
      | :prgm f CLX LBL A x^2 7 RTN :run 1e-60 A | 0.00           |
      | :prgm f CLX LBL A tan 7 RTN :run 90 A    | 7.00           |
