@hp25
Feature: Continuous Memory
  Section 1 of docs/machines/hp25.md.

  Background:
    Given an HP-25

  Scenario: A fresh machine has lift disabled
    Then the display shows "0.00"
    And the program has 0 steps
    When I press "CHS 5"
    Then the stack is 5, 0, 0, 0

  Scenario: Switching off keeps the program, the registers and LAST X
    When I press ":prgm x^2 :run FIX 4 RAD 7 STO 7 SQRT :power-cycle"
    Then the display shows "0.00"
    And the stack is 0, 0, 0, 0
    And LAST X is 7
    And register 7 is 7
    And the angle mode is DEG
    And the program has 1 step
