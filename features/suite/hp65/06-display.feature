@hp65
Feature: The display
  Section 6 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario Outline: Scientific format
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                | display        |
      | 996 DSP 1           | 1.0 03         |
      | DSP 0               | 0. 00          |
      | 1.23456789e-5 DSP 9 | 1.234567890-05 |

  Scenario Outline: Fixed format never gives up decimals, nor turns scientific for small numbers
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys              | display        |
      | EEX 5 CHS ENTER   | 0.00           |
      | . 0 0 1 CHS ENTER | -0.00          |
      | 1 2 DSP . 9       | 1.200000000 01 |
      | EEX 8 ENTER       | 1.000000000 08 |

  Scenario Outline: W/PRGM shows no step number
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys      | display |
      | :prgm     | 00 00   |
      | :prgm SST | 23      |
