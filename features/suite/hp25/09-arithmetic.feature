@hp25
Feature: Arithmetic
  Section 9 of docs/machines/hp25.md.

  Background:
    Given an HP-25

  Scenario Outline: The digits are the HP-65's, or nearly
    When I press "<keys>"
    Then the display shows "<display>"

    Examples:
      | keys                               | display      |
      | FIX 9 2 ENTER 3 y^x                | 8.000000002  |
      | FIX 9 9 SIN COS TAN ATAN ACOS ASIN | 9.004076649  |
      | FIX 0 90 TAN 1e90 /                | 9999999990.  |
      | 1 CHS ->P x<>y                     | -180.00      |
      | FIX 9 120 ENTER 2 ->R              | -0.999999998 |
      | FIX 8 12.3456 ->H.MS               | 12.20441600  |
      | FIX 8 12.2044 ->H                  | 12.34555556  |
      | FIX 9 1 S+ 2 S+ 4 S+ SDEV          | 1.527525232  |
