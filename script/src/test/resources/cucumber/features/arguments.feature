Feature: Arguments

  Scenario Outline: <step>
    Given <step>

    Examples:
      | step                                                         |
      | numbers -1 9876543210 3 4 -.5 1.5E+3                         |
      | numbers 1.5 2 3 4 5 6                                        |
      | numbers 1 2 3 4 1,5 6                                        |
      | big 123456789012345678901234567890 0.12345678901234567890120 |
      | texts (a) "b \"c\"" 'd \'e\'' "" and the rest                |
      | a dog has 4 legs                                             |
      | a big fish has 1 leg                                         |
      | a cat has 4 legs too                                         |
      | ^signs$ (a) {b} c/d [e] f.g*                                 |
      | shout a&&b!                                                  |
      | shout [a]!                                                   |
      | later L1                                                     |
      | point 1,23                                                   |
      | pair a=b then 2                                              |
      | colour grey                                                  |
      | scaled S1                                                    |
      | broken B                                                     |
      | nested 1-a b                                                 |
      | either b d                                                   |
      | typed 1 -2 3 4 red L1                                        |
      | optional                                                     |
      | optional 5!                                                  |
      | quoted "" 12                                                 |
      | an unanchored (x) step                                       |
      | a table of my own                                            |

  Scenario: Tables and texts
    Given a table
      | a | b |
      | 1 |   |
    And a table of pairs
      | a | 1 |
    And a text of 2
      """json
      one
        two
      """
    And a table of pairs
      | a | 1 | 2 |
