Feature: Rehearsal
  Of the usual steps.

  Background:
    Given the program "program.29c"
    And a budget of 1000 steps

  Scenario Outline: Counting to <n>
    When I press "<n> GSB 0"
    Then X is <n>
    And the display shows "<n>.00"

    Examples:
      | n |
      | 7 |
      | 8 |

  Scenario: A table
    Then these keys give these displays:
      | keys | display |
      | 1    | 1.      |
