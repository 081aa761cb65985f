@hp29c
Feature: Running programs
  Section 11 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario: A loop that pauses
    Given the program:
      """
      LBL 0
      STO 0
      LBL 1
      RCL 0
      PAUSE
      DSZ
      GTO 1
      RTN
      """
    When I press "3 GSB 0"
    Then it paused on:
      | 3.00 |
      | 2.00 |
      | 1.00 |
    And the next step is 9

  Scenario: A fourth GSB drops the oldest return, so the outermost routine never finishes
    Given the program:
      """
      LBL 0
      GSB 1
      9
      RTN
      LBL 1
      GSB 2
      1
      RTN
      LBL 2
      GSB 3
      2
      RTN
      LBL 3
      GSB 4
      3
      RTN
      LBL 4
      4
      RTN
      """
    When I press "GSB 0"
    Then the stack is 1, 2, 3, 4

  Scenario: A label may be used twice, and the search goes forward
    When I press ":prgm LBL 1 5 GTO 1 6 LBL 1 7 RTN :run RTN R/S"
    Then the stack is 7, 5, 0, 0

  Scenario: SST runs a whole subroutine
    When I press ":prgm GSB 1 R/S LBL 1 8 RTN :run RTN SST"
    Then X is 8
    And the next step is 2

  Scenario Outline: A negative register 0 jumps back, round the ring of steps
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                                | display |
      | 5 CHS STO 0 GTO . 0 3 GTO RDN :prgm | 96 74   |

  Scenario Outline: A PAUSE does not wait for a key
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                         | display |
      | :prgm 1 2 PAUSE :run RTN R/S | 12.00   |

  Scenario: A stop by hand is put off while a number is open
    Given programs are stopped after 2 steps
    When I press ":prgm LBL 0 1 2 3 + GTO 0 :run GSB 0"
    Then it took 5 steps
    And X is 123
