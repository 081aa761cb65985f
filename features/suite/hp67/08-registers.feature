@hp67
Feature: Registers and flags
  Section 8 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: Registers, indirection and flags
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                                  | display |
      | 2 1 . 9 CHS h STO 7 STO (i) CLX RCL B | 7.00    |
      | 1 . 5 STO 0 g STO :prgm               | 001 84  |
      | 7 S+ f CHS RCL 5                      | 49.00   |
      | 7 S+ f EEX RCL S+                     | 7.00    |
      | 3 ENTER 7 S+ RCL S+ -                 | -4.00   |
      | 4 . 7 CHS h STO DSP (i)               | -4.7000 |
      | h - 0 h + 0 h * 0 :prgm               | 001 84  |
      | h - 2 h * 2 h * 2 :prgm               | 001 84  |

  Scenario: Testing clears flags 2 and 3, but not 0 and 1
    When I press "SF 0 SF 1 SF 2 SF 3 F? 0 F? 1 F? 2 F? 3"
    Then flag 0 is on
    And flag 1 is on
    And flag 2 is off
    And flag 3 is off

  Scenario: The lettered registers have numbers
    When I press "1 STO A 2 STO E 3 STO I"
    Then register 20 is 1
    And register 24 is 2
    And register 25 is 3
