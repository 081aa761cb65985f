@hp67
Feature: The keyboard
  Section 2 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: A digit key shows its place after a shift key, and otherwise its value
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys          | display      |
      | :prgm 7       | 001 07       |
      | :prgm f 7     | 001 31 52    |
      | :prgm g 7     | 001 32 52    |
      | :prgm h 7     | 001 35 52    |
      | :prgm f GTO 7 | 001 31 22 07 |

  Scenario Outline: The key (i) alone recalls
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys      | display   |
      | :prgm (i) | 001 34 24 |
