@hp65
Feature: Typing a number
  Section 5 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario Outline: Digits are shown as they are typed
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                  | display  |
      | 0 0 7                 | 007.     |
      | .                     | .        |
      | . 0 5                 | .05      |
      | EEX                   | 1. 00    |
      | 1 2 CHS EEX 3 4 5 CHS | -12. -45 |
      | 0 EEX 5               | 0. 05    |
      | 1 2 f                 | 12.00    |

  Scenario Outline: CHS on zero shows a sign, and changes nothing
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys      | display |
      | CHS       | -0.00   |
      | 0 CHS CHS | -0.     |
      | 0 CHS 5   | 05.     |
      | . CHS 5   | .5      |

  Scenario Outline: A number out of range ends entry
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys            | display        |
      | 1 0 EEX 9 9     | 9.999999999 99 |
      | . 1 EEX 9 9 CHS | 0.00           |
      | 0 EEX CHS       | 0.00           |
