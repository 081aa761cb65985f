@hp67
Feature: Time on the real machine
  Section 12 of docs/machines/hp67.md.

  Background:
    Given an HP-67

  Scenario: The times of the steps add up
    When I press ":prgm LBL A 5 N! SIN PAUSE RTN :run A"
    # 30 + 75 + (25 + 9 × 5) + 1000 + 1280 + 30 ms
    Then the real machine would need 2.485 seconds, within 0.01 percent

  Scenario: A search is slow to pass a label
    When I press ":prgm LBL A GTO 1 LBL 2 R/S LBL 1 RTN :run A"
    # 30 + (72 + 1.35 + 6.5 + 0.5) + 30 + 30 ms
    Then the real machine would need 0.17035 seconds, within 0.1 percent
