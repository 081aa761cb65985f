@hp25
Feature: Programs
  Section 8 of docs/machines/hp25.md.

  Background:
    Given an HP-25

  Scenario: An instruction overwrites the next step
    When I press ":prgm 1 2 BST BST 7 :run"
    Then step 1 is "7"
    And step 2 is "2"
    And the program has 2 steps

  Scenario Outline: The counter wraps when a step beyond 49 is looked up
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                                              | display  |
      | GTO 49 :prgm 5                                    | 00       |
      | GTO 49 x!=0 :prgm                                 | 00       |
      | GTO 49 x!=0 BST :prgm                             | 49 13 00 |
      | :prgm 7 :run GTO 48 :prgm R/S :run GTO 49 R/S R/S | 0.00     |

  Scenario: A jump names its step, and GTO 00 stops at the top
    When I press ":prgm 1 - x!=0 GTO 01 PI :run GTO 00 3 ENTER R/S"
    Then X is 3.141592654
    And it took 13 steps
    And the next step is 1

  Scenario: A program stops after step 49
    When I press "GTO 48 :prgm 7 :run GTO 49 R/S 1 +"
    Then X is 8
    And it took 1 step

  Scenario: PAUSE ends entry before it shows X
    When I press ":prgm 1 2 PAUSE :run GTO 00 R/S"
    Then it paused on "12.00"

  Scenario: A key can cut a number in two
    When I press ":prgm 1 2 :run GTO 00 R/S :after 1 R/S R/S"
    Then the stack is 2, 1, 0, 0
