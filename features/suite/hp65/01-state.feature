@hp65
Feature: The state at power-on
  Section 1 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario Outline: The default program gives the top row its printed meanings
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys               | display     |
      | 4 A                | 0.25        |
      | 9 B                | 3.00        |
      | 2 ENTER 3 C DSP .9 | 8.000000002 |
      | 1 ENTER 2 D        | 1.00        |
      | 1 ENTER 2 E        | 1.00        |

  Scenario: Nothing survives switching off
    When I press ":prgm f CLX 5 :run 7 STO 1 SF 1 RAD DSP 4 :power-cycle"
    Then the display shows "0.00"
    And register 1 is 0
    And flag 1 is off
    And the angle mode is DEG
    And the program has 23 steps
