@hp29c
Feature: The keyboard
  Section 2 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario Outline: Each key has a plain, a gold and a blue meaning
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                 | display |
      | 3 0 f 4              | 0.50    |
      | . 5 g 4              | 30.00   |
      | 8 1 f 2              | 9.00    |
      | 9 g 2                | 81.00   |
      | 4 g R/S              | 0.25    |
      | g .                  | 3.14    |
      | 2 ENTER 3 f 3        | 8.00    |
      | 2 0 0 ENTER 5 g x<>y | 10.00   |

  Scenario Outline: Legends may be written for their keys
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys             | display   |
      | 30 sin           | 0.50      |
      | 30 f sin         | 0.50      |
      | 81 √x            | 9.00      |
      | 4 [ENTER↑] 5 [×] | 20.00     |
      | -1.5e-3 SCI 2    | -1.50 -03 |

  Scenario: The calculator forensics test gives the published result
    When I press "FIX 9 9 sin cos tan atan acos asin"
    Then the display shows "9.000417403"
