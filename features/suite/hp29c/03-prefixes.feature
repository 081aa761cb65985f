@hp29c
Feature: From keys to commands
  Section 3 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario Outline: A prefix that has no use for the next key is forgotten
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys              | display |
      | STO . 7           | 7.      |
      | GSB .             | 0.      |
      | 2 ENTER 3 RCL +   | 5.00    |
      | 5 ENTER 3 STO + - | 2.00    |
      | 9 STO f 2         | 3.00    |
      | 9 STO g 2         | 81.00   |

  Scenario Outline: A pending prefix leaves a number open
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys            | display |
      | 1 STO f ENTER 2 | 12.     |
      | 1 STO . 7       | 17.     |

  Scenario Outline: Moving the switch to PRGM keeps a prefix, and moving it to RUN forgets it
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys           | display  |
      | f :prgm 4      | 01 14 52 |
      | :prgm f :run 4 | 4.       |
