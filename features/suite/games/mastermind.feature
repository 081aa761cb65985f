@games
Feature: Mastermind
  The game, its seeds and its example are those of Philippe Legros's HP-29C program of 1978.

  Scenario: The worked example of 1978, key by key
    Given an HP-29C
    And the program "mastermind"
    Then these keys give these displays:
      | keys       | display |
      | 0 [STO] .0 | 0.00    |
      | 4 [ENTER↑] | 4.00    |
      | 6 [GSB] 0  | 0.0     |
      | 1111 [R/S] | 1.0     |
      | 1222 [R/S] | 0.1     |
      | 3133 [R/S] | 0.2     |
      | 4341 [R/S] | 1.1     |
      | 5315 [R/S] | 2.0     |
      | 6316 [R/S] | 6.      |
    And it paused on "4.0"
    And register 13 is 6

  Scenario: A guess with a 0, or with too few digits, leaves the secret whole
    Given an HP-29C
    And the program "mastermind"
    Then these keys give these displays:
      | keys                     | display |
      | 0 STO .0 4 ENTER 6 GSB 0 | 0.0     |
      | 1230 R/S                 | 0.2     |
      | 16 R/S                   | 2.0     |
      | 6316 R/S                 | 3.      |
    And it paused on "4.0"

  Scenario Outline: The six guesses get the same answers <who>
    Given a game of Mastermind <game>
    Then these guesses get these answers:
      | guess | answer |
      | 1111  | 1.0    |
      | 1222  | 0.1    |
      | 3133  | 0.2    |
      | 4341  | 1.1    |
      | 5315  | 2.0    |
      | 6316  | 4.0    |
    And the game is won in 6 guesses

    Examples:
      | who           | game                                            |
      | by the rules  | with seed 0, 4 digits and range 6               |
      | on the HP-29C | on the HP-29C with seed 0, 4 digits and range 6 |
      | on the HP-65  | on the HP-65 with seed 0, 4 digits and range 6  |

  Scenario: No digit is counted twice
    Given a game of Mastermind with the secret "15221"
    When I guess "54321"
    Then the answer is 2 exact and 1 misplaced

  Scenario: A malformed guess costs nothing
    Given a game of Mastermind with seed 0, 4 digits and range 6
    Then guessing "1237" is refused with "from 1 to 6"
    And the hint is "1122", with 1296 secrets left
    When I guess "6316"
    Then the game is won in 1 guess
