@hp65
Feature: Magnetic cards
  Section 12 of docs/machines/hp65-behaviour.md.

  Background:
    Given an HP-65

  Scenario Outline: A program written to <card> is read back after switching off
    When I press ":prgm f CLX LBL A 2 * RTN"
    And I write the card "<card>"
    And I press ":power-cycle"
    And I read the card "<card>"
    And I press "21 A"
    Then the display shows "42.00"

    Examples:
      | card        |
      | double.65   |
      | double.card |

  Scenario: Reading a card keeps everything but the program
    Given the card "next.65":
      """
      LBL A
      RCL 3
      +
      RTN
      """
    When I press "7 STO 3 SF 1 RAD DSP .4 1 ENTER 2 f :card next.65"
    Then the program has 5 steps
    And the next step is 1
    And flag 1 is on
    And the angle mode is RAD
    And the stack is 2, 1, 7, 0
    When I press "9 A"
    Then the display shows "8.4142"

  Scenario: A clipped card cannot be written
    Given the card "master.65":
      """
      model: hp65
      clipped: yes
      LBL A
      5
      RTN
      """
    Then pressing ":prgm :card master.65" is refused with "clipped"
    When I press ":card master.65 A"
    Then X is 5

  Scenario: A card that cannot be read leaves the machine as it was
    When I press "7"
    Then pressing "8 :card lost.65" is refused with "no such file"
    And the display shows "7."
    And the program has 23 steps
