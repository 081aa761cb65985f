@hp67
Feature: The stack
  Section 6 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario Outline: What becomes of stack lift
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                       | display |
      | 1 ENTER DSP 2 5 + +        | 6.00    |
      | 1 ENTER :prgm 7 :run 5 + + | 6.00    |

  Scenario: Rolling up
    When I press "1 ENTER 2 ENTER 3 ENTER 4 RUP"
    Then the stack is 1, 4, 3, 2

  Scenario: Percentage change keeps Y
    When I press "50 ENTER 60 %CH"
    Then the stack is 20, 50, 0, 0
    And LAST X is 60

  Scenario: Exchanging X with I
    When I press "5 STO I 7 x<>I"
    Then X is 5
    And register I is 7
