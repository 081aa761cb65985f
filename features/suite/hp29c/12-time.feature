@hp29c
Feature: Time on the real machine
  Section 12 of docs/machines/hp29c-behaviour.md.

  Background:
    Given an HP-29C

  Scenario: A loop that an owner timed at 266 seconds
    When I press ":prgm LBL 0 RCL 0 + DSZ GTO 0 :run 1000 STO 0 CLX GSB 0"
    Then X is 500500
    And the real machine would need 266 seconds, within 5 percent

  Scenario Outline: <name> comes within 10% of the firmware's time
    When I press ":prgm LBL 0 STO 0 <steps> RTN :run <n> GSB 0"
    Then X is <x>
    And the real machine would need <seconds> seconds, within 10 percent

    Examples:
      | name     | steps                                                 | n      | x           | seconds |
      | Counting | CLX LBL 1 1 + DSZ GTO 1                               | 100000 | 100000      | 32040   |
      | Random   | CLX STO 1 LBL 1 PI + x^2 FRAC STO + 1 DSZ GTO 1 RCL 1 | 100000 | 48889.43506 | 48240   |
      | Savage   | RAD 1 LBL 1 x^2 SQRT LN e^x ATAN TAN 1 + DSZ GTO 1    | 2499   | 2499.976567 | 5580    |

  Scenario: Eight queens comes within 10% of the firmware's 42 minutes
    When I press:
      """
      :prgm
      LBL 0 CLEAR REG STO .5
      LBL 1 RCL .3 RCL .5 x=y GTO 5 1 STO + .3 RCL .3 STO 0 RCL .5 STO i
      LBL 2 1 STO + .4 RCL .3 STO .2
      LBL 3 1 STO - .2 RCL .2 x=0 GTO 1 STO 0 RCL i RCL .3 STO 0 RDN RCL i - x=0 GTO 4
      ABS RCL .3 RCL .2 - x!=y GTO 3
      LBL 4 RCL .3 STO 0 1 STO - i RCL i x!=0 GTO 2 1 STO - .3 RCL .3 x!=0 GTO 4
      LBL 5 RCL .4 RTN
      :run 8 GSB 0
      """
    Then X is 876
    And the real machine would need 2520 seconds, within 10 percent
