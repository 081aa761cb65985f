@hp67
Feature: From keys to commands
  Section 3 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: A prefix that has no use for the next key is forgotten or changed
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys              | display      |
      | 1 2 g CHS         | -12.         |
      | h - 4             | 4.           |
      | 8 ENTER 2 STO + - | 6.00         |
      | :prgm STO + / 3   | 001 33 81 03 |
      | :prgm GTO . 1 f B | 001 22 31 12 |

  Scenario Outline: The letter keys have default functions until a step is recorded
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                        | display      |
      | 4 A                         | 0.25         |
      | :prgm A                     | 001 35 62    |
      | :prgm A A                   | 002 31 22 11 |
      | :prgm 1 h CLX :run 4 A      | Error        |
      | :prgm 1 CLEAR PRGM :run 9 B | 3.00         |
