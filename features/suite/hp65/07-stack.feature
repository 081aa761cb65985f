@hp65
Feature: The stack, LAST X and registers
  Section 7 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario: Rolling up
    When I press "1 ENTER 2 ENTER 3 ENTER 4 RUP"
    Then the stack is 1, 4, 3, 2

  Scenario: DSP leaves lift as it was, and STO enables it
    When I press "1 ENTER DSP 2 5"
    Then the stack is 5, 1, 0, 0
    When I press "ENTER STO 1 6"
    Then the stack is 6, 5, 5, 1

  Scenario: CLEAR STK keeps LAST X
    When I press "3 ENTER 4 + CLEAR STK"
    Then the stack is 0, 0, 0, 0
    And LAST X is 4

  Scenario: The machine borrows R9
    When I press "1 STO 9 7 x=y"
    Then register 9 is 7
    When I press "30 sin"
    Then register 9 is 0.5773502690
    When I press ".5 atan"
    Then register 9 is -4.64001
