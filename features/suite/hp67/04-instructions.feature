@hp67
Feature: Instructions
  Section 4 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: Case tells labels and operands apart
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys          | display      |
      | :prgm LBL A   | 001 31 25 11 |
      | :prgm LBL a   | 001 32 25 11 |
      | :prgm GTO e   | 001 22 31 15 |
      | :prgm STO I   | 001 35 33    |
      | :prgm STO i   | 001 33 24    |
      | :prgm STO (i) | 001 33 24    |
      | :prgm DSZ     | 001 31 33    |
      | :prgm DSZ (i) | 001 32 33    |

  Scenario: Each instruction is one step
    When I press ":prgm STO * (i) F? 3 LBL b"
    Then the program has 3 steps
    And step 1 is "33 71 24"
    And step 2 is "F? 3"
    And step 3 is "LBL b"
