@hp29c
Feature: The stack
  Section 6 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario: An operation drops the stack, repeats T, and keeps X in LAST X
    When I press "1 ENTER 2 ENTER 3 ENTER 4 +"
    Then the stack is 7, 2, 1, 1
    And LAST X is 4

  Scenario: Percent keeps its base
    When I press "150 ENTER 6.5 %"
    Then the stack is 9.75, 150, 0, 0

  Scenario: Rolling down
    When I press "1 ENTER 2 ENTER 3 ENTER 4 RDN"
    Then the stack is 3, 2, 1, 4

  Scenario Outline: Even FIX enables lift, but CLEAR PREFIX does not
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                  | display |
      | 1 ENTER f SST 2 5 + + | 7.00    |
      | 1 ENTER f ENTER 5 + + | 6.00    |
