@hp67
Feature: Keys during a PAUSE
  Section 15 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: Keys act while a program pauses
    When I press ":prgm f SST A h 1 2 * R/S f SST B 1 + h GTO :run :catch A"
    And I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                | display   |
      | 1 2 :wait           | 24.00     |
      | 3 ENTER 5 f - :wait | 15.00     |
      | 4 B                 | 10.00     |
      | R/S :prgm           | 003 02    |
      | h GTO :prgm         | 003 02    |
      | 0 / :prgm           | 002 35 72 |
      | 4 h 1               | 8.00      |

  Scenario: A pause that is not caught runs out
    When I press ":prgm f SST A h 1 2 * R/S f SST B 1 + h GTO :run 3 A"
    Then the display shows "6.00"
