@hp65
Feature: Running programs
  Section 10 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario Outline: A program started by R/S runs through its first RTN
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                                           | display |
      | :prgm f CLX LBL A 5 RTN 2 + RTN :run A         | 5.00    |
      | :prgm f CLX LBL A 5 RTN 2 + RTN :run GTO A R/S | 7.00    |

  Scenario: Subroutines have one level, so C returns to A, and B is never finished
    Given the program:
      """
      LBL A
      B
      1
      RTN
      LBL B
      C
      2
      RTN
      LBL C
      3
      RTN
      """
    When I press "A"
    Then the stack is 1, 3, 0, 0

  Scenario Outline: A letter key with no label runs from step 1
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                       | display |
      | :prgm f CLX 4 2 RTN :run D | 42.00   |

  Scenario: A number just before R/S is a prompt, which the answer replaces
    When I press ":prgm f CLX LBL A 1 R/S + RTN :run 20 A 5 R/S"
    Then X is 25

  Scenario: Running off the end carries on at step 1
    Given programs are stopped after 250 steps
    When I press ":prgm f CLX 1 + :run RTN R/S"
    Then X is 3
