@hp29c
Feature: Instructions
  Section 4 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario Outline: Every instruction is one step, shown by its keycodes
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys              | display     |
      | :prgm 7           | 01 07       |
      | :prgm f 7         | 01 14 42    |
      | :prgm g GTO 3     | 01 15 13 03 |
      | :prgm f SST 4     | 01 14 11 04 |
      | :prgm RCL . 5     | 01 24 .5    |
      | :prgm STO / RDN   | 01 23 71 22 |
      | :prgm STO / g RDN | 01 23 71 22 |
      | :prgm g RDN       | 01 24 22    |
      | :prgm RCL S+      | 01 24 25    |
