@hp65
Feature: The keyboard
  Section 2 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario Outline: f-1 gives the opposite of the gold legend
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                  | display |
      | 9 f 9                 | 3.00    |
      | 9 f-1 9               | 81.00   |
      | 9 f-1 √x              | 81.00   |
      | 2.75 f-1 INT          | 0.75    |
      | 100 f 0               | 144.00  |
      | 144 f-1 0             | 100.00  |
      | 5 g 3                 | 120.00  |
      | 12.3456 ->D.MS DSP .4 | 12.2044 |

  Scenario: The calculator forensics test gives the published result
    When I press "DSP .9 9 sin cos tan atan acos asin"
    Then the display shows "9.004076644"
