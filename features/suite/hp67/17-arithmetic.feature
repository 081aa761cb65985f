@hp67
Feature: Arithmetic
  Section 17 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: The circular functions and the new ones
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                                        | display         |
      | h CHS 6 . 2 2 0 4 9 0 4 3 9 f 6 g DSP DSP 9 | -6.277714132-02 |
      | h CHS . 0 1 f 4 g DSP DSP 9                 | 9.999833335-03  |
      | h CHS EEX 6 CHS f 5 g DSP DSP 9             | 9.999999999-01  |
      | 6 9 h /                                     | 1.711224524 98  |
      | 3 ENTER 7 g 0 DSP 9                         | 133.3333333     |
      | 1 . 4 5 3 ENTER . 2 0 4 5 h . DSP 4         | 2.0615          |
      | 3 0 g 2 g DSP DSP 9                         | 5.235987756-01  |
      | 1 f 2 DSP 9                                 | 57.29577951     |
      | 2 . 3 4 5 f (i) DSP 4                       | 2.3500          |
      | . 0 0 4 9 f (i)                             | 0.00            |
