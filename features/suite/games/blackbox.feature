@games
Feature: Blackbox
  The rules are those of GNU Emacs.

  Scenario Outline: The board of Emacs's documentation, <who>
    Given a game of Blackbox <game> "3,2 4,5 4,7 8,8"
    Then these rays give these results:
      | port | result |
      | W1   | E1     |
      | W4   | S1     |
      | N8   | E3     |
      | W5   | S4     |
      | W6   | E6     |
      | W8   | H      |
      | S3   | H      |
      | S8   | H      |
      | E7   | R      |
      | N6   | R      |
    And the score is 15
    When I mark "3,2 4,5 4,7 8,7"
    And I am done
    Then I missed 1 ball
    And the score is 20

    Examples:
      | who           | game                         |
      | by the rules  | with the balls               |
      | on the HP-29C | on the HP-29C with the balls |

  Scenario: A marked port costs nothing
    Given a game of Blackbox with the balls "3,2 4,5 4,7 8,8"
    When I fire at W4
    Then a ray from S1 gives W4
    And the score is 2

  Scenario: A ball straight ahead is a hit, before any deflection
    Given a game of Blackbox of size 5 with the balls "3,2 3,3"
    Then a ray from N3 gives H

  Scenario: Being done takes as many marks as there are balls
    Given a game of Blackbox with seed 0.5
    When I mark "1,1 2,2 3,3"
    Then being done is refused with "4 balls"

  Scenario Outline: Rays are turned away from the inside of a square of four, so a fifth ball may be anywhere there
    Given a game of Blackbox with the balls "3,3 3,6 6,3 6,6 4,4"
    When I mark "3,3 3,6 6,3 6,6 5,5"
    And <done>
    Then I missed <missed> balls
    And the score is <score>

    Examples:
      | done                        | missed | score |
      | I am done                   | 0      | 0     |
      | I am done, scoring strictly | 1      | 5     |
