@hp65
Feature: Prefixes in RUN mode
  Section 4 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario Outline: No sequence is illegal: the prefix is dropped, and the key acts alone
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys            | display |
      | STO 0           | 0.      |
      | 2 ENTER 3 RCL + | 5.00    |
      | 5 f CLX         | 0.00    |
      | 4 f A           | 0.25    |

  Scenario: The latest operator of STO counts
    When I press "5 STO 1 2 STO + * 1"
    Then register 1 is 10

  Scenario: A prefix stays pending across some merged steps
    When I press ":prgm f CLX f x<>y 9 R/S :run 16 ENTER 1 RTN R/S"
    Then X is 4

  Scenario Outline: SST applies a pending prefix to the step that it fetches
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                            | display |
      | :prgm f CLX 9 :run RTN 16 f SST | 4.00    |
