@hp65
Feature: Tests, flags and DSZ
  Section 8 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario: A test that fails skips two steps
    When I press ":prgm f CLX LBL A x=y 1 2 3 RTN :run"
    Then these keys give these displays:
      | keys        | display |
      | 5 ENTER A   | 123.00  |
      | 5 ENTER 6 A | 3.00    |

  Scenario: A skip may land inside an instruction
    When I press ":prgm f CLX LBL A x=y NOP f 9 RTN :run"
    Then these keys give these displays:
      | keys         | display |
      | 16 ENTER A   | 4.00    |
      | 1 ENTER 16 A | 9.00    |

  Scenario: Testing a flag does not change it
    When I press "SF 2 TF 2"
    Then flag 2 is on
    And the next step is 1
    When I press "f-1 SF 2 TF 2"
    Then flag 2 is off
    And the next step is 3

  Scenario Outline: DSZ is no true subtraction
    When I press "<before> STO 8 DSZ"
    Then register 8 is <after>

    Examples:
      | before | after  |
      | 1      | 0      |
      | 0      | -1     |
      | 1.5    | 0.5    |
      | 0.5    | 0.5    |
      | -9     | -10    |
      | -9.5   | -15    |
      | -99.25 | -102.5 |
