@hp67
Feature: The display
  Section 7 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: Style and digits are set apart, and all ten digits can be shown
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                      | display         |
      | . 0 0 4 9 CHS ENTER       | -4.900000000-03 |
      | EEX 1 0 ENTER             | 1.000000000 10  |
      | 9 . 9 9 9 2 EEX 9 9 g DSP | 9.999 99        |
      | 2 ENTER 3 / DSP 9 h DSP   | 666.6666667-03  |
      | 1 2 3 4 5 6 DSP 0 h DSP   | 100. 03         |
