package dev.tendigit.games.mastermind;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A strategy worked out in full: a guess, and the plan that follows each answer to it. */
record GuessTree(Code guess, Map<Integer, GuessTree> afterScore) {
    /** How a strategy picks its guess from the secrets that are still possible. */
    interface Chooser {
        Code choose(List<Code> possible);
    }

    static GuessTree of(List<Code> possible, Chooser chooser) {
        Code guess = chooser.choose(possible);
        Map<Integer, List<Code>> parts = possible.stream()
                .filter(secret -> !secret.equals(guess))
                .collect(Collectors.groupingBy(secret -> secret.score(guess)));
        return new GuessTree(
                guess,
                List.copyOf(parts.keySet()).parallelStream()
                        .collect(Collectors.toMap(
                                score -> score, score -> of(requireNonNull(parts.get(score)), chooser))));
    }
}
