@hp29c
Feature: Number entry
  Section 5 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario Outline: Digits are shown as they are typed
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                  | display     |
      | 0 0 7                 | 007.        |
      | . 1 2 3 4 5 6 7 8 9 1 | 0.123456789 |
      | 0 CHS 5               | 05.         |
      | 1 CHS 2 . 5           | -12.5       |

  Scenario Outline: EEX opens the exponent
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                        | display      |
      | EEX                         | 1. 00        |
      | 0 . 0 EEX 5                 | 1. 05        |
      | 2 EEX 1 2 3 CHS             | 2. -23       |
      | 1 . 2 3 4 5 6 7 8 9 EEX CHS | 1.2345678-00 |
      | 1 2 3 4 5 6 7 8 9 EEX 1     | 1234567891.  |

  Scenario Outline: A number out of range ends entry at once
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys            | display       |
      | 1 0 EEX 9 9     | 9.9999999 99  |
      | 1 0 EEX 9 9 CHS | -9.9999999 99 |
      | . 1 EEX 9 9 CHS | 0.00          |

  Scenario Outline: The keyboard and a single-stepped program type one number
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                       | display |
      | :prgm 2 :run g GSB 1 SST 3 | 123.    |
