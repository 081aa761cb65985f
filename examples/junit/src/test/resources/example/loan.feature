Feature: The monthly payment on a loan

  Background:
    Given the program "loan.rpn"

  Scenario: With interest
    When I borrow 10000 at 6% for 3 years
    Then the display shows "304.22"
    And the payments clear the debt
    And it took at most 30 steps

  Scenario: Without
    When I borrow 1200 at 0% for 1 year
    Then X is 100
    And the payments clear the debt
