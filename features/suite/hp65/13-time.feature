@hp65
Feature: Real time
  Section 13 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario Outline: The sum of 1 to <n> comes within 20% of its owner's stopwatch
    When I press ":prgm f CLX LBL A STO 8 0 LBL 0 RCL 8 + g . GTO 0 RTN :run <n> A"
    Then X is <sum>
    And the real machine would need <seconds> seconds, within 20 percent

    Examples:
      | n    | sum    | seconds |
      | 100  | 5050   | 21      |
      | 1000 | 500500 | 223     |

  Scenario Outline: A long run ends on the firmware's digits
    When I press ":prgm f CLX LBL A STO 8 <steps> RTN :run <n> A"
    Then X is <x>

    Examples:
      | steps                                                 | n      | x           |
      | CLX STO 1 LBL 1 PI + x^2 FRAC STO + 1 DSZ GTO 1 RCL 1 | 100000 | 48889.43506 |
      | RAD 1 LBL 1 x^2 SQRT LN e^x ATAN TAN 1 + DSZ GTO 1    | 2499   | 2499.081506 |
