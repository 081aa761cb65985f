@hp29c
Feature: The display
  Section 7 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario Outline: FIX gives way to SCI for what it cannot show
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                | display     |
      | . 0 0 5 ENTER       | 0.01        |
      | . 0 0 4 9 CHS ENTER | -4.90 -03   |
      | . 4 FIX 0           | 4. -01      |
      | 123.45 FIX 9        | 123.4500000 |
      | 2 ENTER 3 / FIX 9   | 0.666666667 |
      | EEX 1 0 ENTER       | 1.00 10     |

  Scenario Outline: SCI rounds, and then cuts to eight digits
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys              | display      |
      | 999.9 SCI 2       | 1.00 03      |
      | 2 ENTER 3 / SCI 7 | 6.6666667-01 |
      | 2 ENTER 3 / SCI 8 | 6.6666666-01 |
      | 9.96e99 SCI 1     | 9.9600000 99 |

  Scenario Outline: ENG keeps the exponent a multiple of three
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys          | display   |
      | 123456 ENG 0  | 100. 03   |
      | .012345 ENG 3 | 12.35 -03 |
