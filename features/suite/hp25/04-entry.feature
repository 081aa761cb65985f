@hp25
Feature: Number entry
  Section 4 of docs/machines/hp25.md.

  Background:
    Given an HP-25

  Scenario Outline: CHS, the point and EEX have rules of their own
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                      | display |
      | 0 CHS 5                   | -05.    |
      | 0 CHS 0 CHS               | -00.    |
      | 2 EEX 3 . 5 +             | 2000.50 |
      | 2 EEX 3 CHS EEX           | 2. 00   |
      | . 0 0 0 0 0 0 0 5 CHS EEX | 1. 00   |

  Scenario: A program's first digits join a typed number
    When I press ":prgm 3 :run GTO 00 12 R/S"
    Then X is 123

  Scenario: An underflow in entry stops a program on that step
    When I press ":prgm . 1 EEX CHS 9 9 5 :run GTO 00 R/S"
    Then the next step is 6

  Scenario: An EEX stops a program that has only typed since an underflow
    When I press ":prgm x^2 2 EEX 3 :run GTO 00 1e-60 R/S"
    Then X is 2
    And the next step is 3
