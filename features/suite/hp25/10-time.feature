@hp25
Feature: Time on the real machine
  Section 10 of docs/machines/hp25.md.

  Background:
    Given an HP-25

  Scenario: The times of the steps add up, each with that of its place
    When I press ":prgm 5 SIN PAUSE :run GTO 00 R/S"
    # (72 + 9) + (830 + 4.4) + (660 − 0.2) + (43 − 4.8) ms
    Then the real machine would need 1.6134 seconds, within 0.001 percent

  Scenario: A skipped step takes no time, and radians take less
    When I press ":prgm x!=0 SIN COS :run GTO 00 RAD R/S"
    # (43 + 9) + (830 − 145 − 0.2) + (43 − 4.8) ms
    Then the real machine would need 0.775 seconds, within 0.001 percent
