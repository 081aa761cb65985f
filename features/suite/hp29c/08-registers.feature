@hp29c
Feature: Registers
  Section 8 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario: Storage arithmetic
    When I press "10 STO .2 4 STO - .2 STO * .2 STO + .2 STO / .2"
    Then register 12 is 7

  Scenario: Register 0 names a register by the integer part of its magnitude
    When I press "-29.7 STO 0 42 STO i CLX RCL i"
    Then X is 42
    And register 29 is 42

  Scenario: DSZ keeps a fraction, and skips once the magnitude is below 1
    When I press "GTO .10 1.5 STO 0 DSZ"
    Then register 0 is 0.5
    And the next step is 11

  Scenario: The statistics are ordinary registers
    When I press "2 ENTER 1 S+ 3 ENTER 2 S+ 7 ENTER 4 S+"
    Then the registers are:
      | register | value |
      | .0       | 3     |
      | .1       | 7     |
      | .2       | 21    |
      | .3       | 12    |
      | .4       | 62    |
      | .5       | 36    |
    When I press "SDEV"
    Then X is 1.527525232
    And Y is 2.645751311
