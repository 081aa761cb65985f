@hp67
Feature: Number entry
  Section 5 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: The point and EEX
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                      | display        |
      | .                         | .              |
      | . 1 2 3 4 5 6 7 8 9 1 5   | .1234567891    |
      | 1 2 3 4 5 6 7 8 9 1 EEX 3 | 1234567891. 03 |
      | 5 ENTER 0 EEX h 8         | 0.00           |
      | EEX 5 EEX +               | 100001.00      |
      | 1 EEX 5 EEX               | 1. 05          |

  Scenario Outline: SPACE and MERGE leave a number open
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                | display |
      | 1 h R/S 2 g ENTER 3 | 123.    |

  Scenario Outline: Starting a number by a key sets flag 3
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                               | display |
      | 5 h * 3 :prgm                      | 000     |
      | :prgm 5 :run h GTO R/S h * 3 :prgm | 004 84  |
