Feature: Results

  Scenario Outline: <step>
    When <step>
    And a step passes

    Examples:
      | step                              |
      | a step gives false                |
      | a step fails                      |
      | a step throws text                |
      | a step throws nothing             |
      | a step rejects                    |
      | a step gives a rejecting thenable |
      | a step gives a resolving thenable |
      | a step pends                      |
      | a step skips                      |
      | a step skips later                |
      | a callback passes                 |
      | a callback fails                  |
      | a callback skips                  |
      | a callback comes with a promise   |
      | a function wants too much         |
      | work outlasts its timeout         |
      | I attach                          |
      | nobody defined this               |
      | twice 1                           |

  Scenario Outline: <first>, then <second>
    When <first>
    And <second>

    Examples:
      | first        | second              |
      | a step skips | nobody defined this |
      | a step skips | twice 1             |
      | a step fails | nobody defined this |

  Rule: The world is new for each scenario
    Background:
      Given I add 2

    Scenario: One
      Then the count is 2

    Scenario: Two
      When I add 3
      Then the count is 5
