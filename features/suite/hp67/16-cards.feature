@hp67
Feature: Cards
  Section 16 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario: A program card brings its flags and modes
    When I press "SF 1 RAD DSP 4 :prgm 7 :card seven.67 :run :power-cycle :card seven.67 R/S"
    Then the display shows "7.0000"
    And flag 1 is on
    And the angle mode is RAD

  Scenario: A long program is written on two sides, which may be read in either order
    When I press ":prgm LBL A GTO B GTO .200 LBL B 9 RTN :card long-1.crd"
    Then the display shows "Crd"
    When I press ":card long-2.crd :run :power-cycle :card long-2.crd"
    Then the display shows "Crd"
    When I press ":card long-1.crd A"
    Then X is 9

  Scenario: A listing holds both sides
    When I press ":prgm LBL A GTO B GTO .200 LBL B 9 RTN :card long.67 :run :power-cycle :card long.67 A"
    Then X is 9

  Scenario: A program waits at W/DATA for its card
    When I press ":prgm LBL A STO 3 S+ W/DATA 1 RTN :run 8 A"
    Then the display shows "Crd"
    When I write the card "data.67"
    Then X is 1
    When I press ":power-cycle"
    And I read the card "data.67"
    Then register 3 is 8
    And register 15 is 64
    And flag 3 is on

  Scenario: A data card leaves the program, and clears the registers that it does not name
    Given the card "data.67":
      """
      model: hp67
      card: data
      register 1: 5
      register A: 7
      """
    When I press "9 STO 2 :prgm LBL A RCL 1 RCL A * RTN :run :card data.67 A"
    Then X is 35
    And register 2 is 0

  Scenario: A key at Crd abandons the work, and is swallowed
    When I press "5 W/DATA 7"
    Then the display shows "5.00"

  Scenario: MERGE puts a program after the current step
    When I press ":prgm 7 :card seven.67 CLEAR PRGM 1 2 3 :run GTO .002 MERGE :card seven.67 RTN R/S"
    Then the display shows "127.00"

  Scenario: MERGE loads the registers up to I
    When I press "5 STO 1 STO 2 W/DATA :card data.67 CLEAR REG 1 STO I MERGE :card data.67"
    Then register 1 is 5
    And register 2 is 0

  Scenario: A running program takes in a card by MERGE and PAUSE
    When I press ":prgm 6 * :card more.67 CLEAR PRGM LBL A 7 MERGE PAUSE :run :catch A :card more.67 :wait"
    Then X is 42
