@hp67
Feature: Program memory and editing
  Section 10 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: Going to a step, and clearing the program
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                   | display |
      | :prgm GTO . 7 7 0      | 098 84  |
      | DSP 5 :prgm f CLX :run | 0.00    |
      | :prgm GTO .225         | 001 84  |
      | :prgm BST              | 224 84  |
