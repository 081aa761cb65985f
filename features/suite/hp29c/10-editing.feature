@hp29c
Feature: Program memory and editing
  Section 10 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario: Inserting, stepping and deleting
    Then these keys give these displays:
      | keys          | display     |
      | :prgm         | 00          |
      | 1 2 STO + . 3 | 03 23 51 .3 |
      | BST           | 02 02       |
      | ENTER         | 03 31       |
      | SST           | 04 23 51 .3 |
      | GTO .02 DEL   | 01 01       |
      | BST           | 98 74       |
      | SST           | 01 01       |
    And the program has 3 steps

  Scenario Outline: The ends of memory
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                          | display |
      | :prgm GTO .99                 | 01 74   |
      | :prgm GTO .98 5               | 98 74   |
      | :prgm 5 CLEAR PRGM SST        | 01 74   |
      | :prgm 5 :run CLEAR PRGM :prgm | 01 05   |
