@hp67
Feature: State
  Section 1 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: Nothing survives a power cycle but the mode switch
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                          | display |
      | 5 STO 1 :power-cycle RCL 1    | 0.00    |
      | DSP 5 SCI :power-cycle        | 0.00    |
      | :prgm 7 :power-cycle SST      | 001 84  |
      | :prgm 7 :run :power-cycle 4 A | 0.25    |

  Scenario: The flags and the angle mode are as at power-on
    When I press "SF 0 RAD :power-cycle"
    Then flag 0 is off
    And the angle mode is DEG
