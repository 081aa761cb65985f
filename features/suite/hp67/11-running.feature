@hp67
Feature: Running programs
  Section 11 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: Indirect jumps
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                                               | display      |
      | :prgm 1 g SST B :run h GTO 1 6 h STO GTO (i) :prgm | 002 32 25 12 |
      | 5 CHS h STO GTO . 0 0 3 GTO (i) :prgm              | 222 84       |
      | 2 0 h STO GTO (i)                                  | Error        |

  Scenario: PAUSE ends entry before it shows X, and -x- after
    When I press ":prgm LBL A 1 2 PAUSE 3 4 -x- RTN :run A"
    Then it paused on:
      | 12.00 |
      | 34.   |

  Scenario: STK shows the stack from T down
    When I press "1 ENTER 2 STK"
    Then it paused on:
      | 0.00 |
      | 0.00 |
      | 1.00 |
      | 2.00 |

  Scenario: REG shows each primary register's number and then its value
    When I press "7 STO E REG"
    Then it paused on "24"
    And it paused on "7.00"

  Scenario: A key stops a program within a number
    When I press ":prgm LBL A 1 2 3 RTN :run A :after 3 R/S"
    Then the display shows "12.00"
    And the next step is 4
