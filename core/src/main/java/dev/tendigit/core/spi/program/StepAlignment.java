package dev.tendigit.core.spi.program;

import java.util.List;
import java.util.function.BiPredicate;

/** Which steps of one program are still there in another: as many as can be, in the same order. */
public final class StepAlignment {
    /** The worth of a kept step. It outweighs all that the likeness of steps can add in a whole memory. */
    private static final int KEPT = 10_000;

    /** For each step of the earlier program, from 1, its place in the later one, or 0. */
    private final int[] places;

    private final int laterLength;

    public StepAlignment(List<Step> earlier, List<Step> later) {
        this(earlier, later, (one, other) -> mnemonic(earlier, one).equals(mnemonic(later, other)));
    }

    /** Where both have names, those tell which steps are the same, since an edit may renumber what they stand for. */
    public static StepAlignment byNames(Listing earlier, Listing later) {
        if (earlier.names().spoken().isEmpty() || later.names().spoken().isEmpty()) {
            return new StepAlignment(earlier.steps(), later.steps());
        }
        SourceView before = SourceView.of(earlier);
        SourceView after = SourceView.of(later);
        return new StepAlignment(
                earlier.steps(), later.steps(), (one, other) -> before.at(one).equals(after.at(other)));
    }

    private static String mnemonic(List<Step> steps, int step) {
        return steps.get(step - 1).instruction().mnemonic();
    }

    private StepAlignment(List<Step> earlier, List<Step> later, BiPredicate<Integer, Integer> alike) {
        laterLength = later.size();
        int[][] best = new int[earlier.size() + 1][later.size() + 1];
        for (int i = earlier.size() - 1; i >= 0; i--) {
            for (int j = later.size() - 1; j >= 0; j--) {
                best[i][j] = Math.max(
                        best[i + 1][j + 1] + (alike.test(i + 1, j + 1) ? worth(earlier.get(i), later.get(j)) : 0),
                        Math.max(best[i + 1][j], best[i][j + 1]));
            }
        }
        places = new int[earlier.size() + 1];
        for (int i = 0, j = 0; i < earlier.size() && j < later.size(); ) {
            int worth = alike.test(i + 1, j + 1) ? worth(earlier.get(i), later.get(j)) : 0;
            if (worth > 0 && best[i][j] == best[i + 1][j + 1] + worth) {
                places[++i] = ++j;
            } else if (best[i][j] == best[i + 1][j]) {
                i++;
            } else {
                j++;
            }
        }
    }

    /** Among equal instructions, a step is told by its comment, or by being the very one that an edit has moved. */
    @SuppressWarnings("ReferenceEquality")
    private static int worth(Step earlier, Step later) {
        return KEPT + (earlier == later ? 2 : 0) + (earlier.comment().equals(later.comment()) ? 1 : 0);
    }

    /** Where a step of the earlier program is in the later one, or 0 if it is gone. Both count from 1. */
    public int placeOf(int step) {
        return places[step];
    }

    /** The same, but a step that is gone gives what was put in its place, or else the step that came after it. */
    public int heirOf(int step) {
        int before = step;
        while (before > 0 && places[before] == 0) {
            before--;
        }
        int after = step;
        while (after < places.length && places[after] == 0) {
            after++;
        }
        return Math.min(places[before] + step - before, after < places.length ? places[after] : laterLength + 1);
    }
}
