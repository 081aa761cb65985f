@hp29c
Feature: Continuous Memory
  Section 1 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario: A fresh machine
    Then the display shows "0.00"
    And the stack is 0, 0, 0, 0
    And the angle mode is DEG
    And the program has 0 steps

  Scenario: Switching off keeps X, the format, the program and the first sixteen registers
    When I press ":prgm LBL 1 x^2 RTN :run FIX 3 RAD 7 STO .5 16 STO 0 8 STO i 1 ENTER 25 :power-cycle"
    Then the display shows "25.000"
    And the stack is 25, 0, 0, 0
    And register 15 is 7
    And register 16 is 0
    And the angle mode is DEG
    And the program has 3 steps
