@hp25
Feature: Keys and instructions
  Section 2 of docs/machines/hp25.md.

  Background:
    Given an HP-25

  Scenario Outline: A prefix that has no use for a key is forgotten, and has ended the number
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys          | display |
      | 1 STO 8       | 8.      |
      | GTO 5 1       | 51.     |
      | 1 2 f         | 12.     |
      | 1 f ENTER 2 + | 3.00    |

  Scenario Outline: PRGM mode shows keycodes, also of a pending prefix
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys          | display     |
      | :prgm SIN     | 01 14 04    |
      | :prgm STO / 7 | 01 23 71 07 |
      | :prgm GTO 17  | 01 13 17    |
      | :prgm g S+    | 01 15 25    |
      | :prgm STO +   | 23 51       |
      | :prgm GTO 1   | 13 1        |

  Scenario: A test of another model is refused
    Then pressing "x>y" is refused with "x<y, x>=y, x!=y, x=y, x<0, x>=0, x!=0 and x=0"
