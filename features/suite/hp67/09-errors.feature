@hp67
Feature: Error and overflow
  Section 9 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: The new functions can fail or overflow
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys             | display        |
      | 2 . 5 h /        | Error          |
      | 7 0 h /          | 9.999999999 99 |
      | 0 ENTER 5 %CH    | Error          |
      | 10 STO I DSP (i) | Error          |
      | 26 STO I RCL (i) | Error          |
