package dev.tendigit.games.mastermind;

import dev.tendigit.games.Remaining;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** Finds a hint with a bounded amount of work, whatever the size of the game. */
final class MastermindAdviser {
    private static final int SEARCH_BUDGET = 6_000_000;
    private static final int SAMPLES = 1_500_000;
    private static final int SCORING_BUDGET = 60_000_000;
    private static final int MOST_KEPT = 4_000;

    private final CodeSpace space;
    private final Code[] guesses;
    private final Answer[] answers;
    private final SplittableRandom random = new SplittableRandom(1);
    private final List<Code> kept = new ArrayList<>();
    private int found;
    private int budget = SEARCH_BUDGET;

    MastermindAdviser(CodeSpace space, List<Mastermind.Turn> turns) {
        this.space = space;
        guesses = turns.stream().map(turn -> Code.of(turn.guess())).toArray(Code[]::new);
        answers = turns.stream().map(Mastermind.Turn::answer).toArray(Answer[]::new);
    }

    Mastermind.Hint hint() {
        Remaining remaining = search(Code.EMPTY, 0) ? new Remaining(found, Remaining.Basis.EXACT) : estimate();
        kept.sort(Comparator.comparingLong(Code::digits));
        boolean everyGuess = (long) space.size() * Math.max(kept.size(), Code.SCORES * 3) <= SCORING_BUDGET;
        return new Mastermind.Hint(
                Knuth.choose(everyGuess ? space.all() : kept, kept).toString(), remaining);
    }

    /** Builds secrets digit by digit, and drops a start that cannot fit. False if it ran out of budget. */
    private boolean search(Code start, int length) {
        if (!mayFit(start, length)) {
            return true;
        }
        if (length == space.digits()) {
            keep(start);
            return true;
        }
        for (int digit = 1; digit <= space.range(); digit++) {
            if ((--budget < 0 && found > 0) || !search(start.then(digit), length + 1)) {
                return false;
            }
        }
        return true;
    }

    private boolean mayFit(Code start, int length) {
        int open = space.digits() - length;
        for (int i = 0; i < guesses.length; i++) {
            int exactToCome =
                    answers[i].exact() - length + Code.differences(start.digits(), guesses[i].digits() >> (4 * open));
            int commonToCome = answers[i].exact() + answers[i].misplaced() - start.common(guesses[i]);
            if (exactToCome < 0 || exactToCome > open || commonToCome < 0 || commonToCome > open) {
                return false;
            }
        }
        return true;
    }

    private Remaining estimate() {
        List<Code> searched = List.copyOf(kept);
        int atLeast = found;
        kept.clear();
        found = 0;
        for (int i = 0; i < SAMPLES; i++) {
            Code code = Code.EMPTY;
            for (int place = 0; place < space.digits(); place++) {
                code = code.then(1 + random.nextInt(space.range()));
            }
            if (mayFit(code, space.digits())) {
                keep(code);
            }
        }
        if (found < 20) {
            kept.addAll(searched);
            return new Remaining(atLeast, Remaining.Basis.AT_LEAST);
        }
        return new Remaining(Math.rint((double) found / SAMPLES * space.size()), Remaining.Basis.ESTIMATED);
    }

    /** Every secret found has the same chance to be among those kept. */
    private void keep(Code secret) {
        int slot = random.nextInt(++found);
        if (kept.size() < MOST_KEPT) {
            kept.add(secret);
        } else if (slot < MOST_KEPT) {
            kept.set(slot, secret);
        }
    }
}
