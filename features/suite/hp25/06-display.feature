@hp25
Feature: The display
  Section 6 of docs/machines/hp25.md.

  Background:
    Given an HP-25

  Scenario Outline: FIX falls back to SCI 7, and ENG n shows n+3 digits
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys              | display      |
      | 1e10 ENTER        | 1.0000000 10 |
      | .0049 ENTER       | 4.9000000-03 |
      | 123456 ENG 0      | 123. 03      |
      | 2 ENTER 3 / ENG 5 | 666.66667-03 |
      | 2 ENTER 3 / ENG 6 | 666.66666-03 |
      | SCI 2 CHS         | -0.00 00     |
