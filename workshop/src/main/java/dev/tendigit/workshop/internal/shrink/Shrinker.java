package dev.tendigit.workshop.internal.shrink;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.workshop.internal.draft.Draft;
import dev.tendigit.workshop.internal.draft.Entries;
import dev.tendigit.workshop.internal.draft.Promise;
import dev.tendigit.workshop.internal.proof.Cells;
import dev.tendigit.workshop.internal.proof.Prover;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes one proved rewrite after another, until no rule finds any more. Each is proved against the original. */
public final class Shrinker {
    /** Beyond three instructions, a search finds little more. */
    private static final int LONGEST_SEQUENCE = 3;

    private static final int LONGEST_WINDOW = 8;

    /** Short windows come first, so that each rewrite makes one point. */
    private static final List<Integer> WINDOWS = List.of(1, 3, LONGEST_WINDOW);

    /** A bound on the instructions that proofs may run: about two seconds' worth, yet the same on any computer. */
    private static final long MOST_WORK = 12_000_000;

    private final Entries entries;
    private final Cells cells;
    private final Prover prover;
    private final List<Saving> savings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final boolean provable;
    private Draft draft;

    public Shrinker(Draft original, Promise promise) {
        entries = promise.entries();
        draft = original;
        cells = new Cells(original.repertoire().model(), promise.kept());
        prover = new Prover(original, promise);
        provable = prover.proves(original);
        if (!provable) {
            notes.add("left as it is: "
                    + prover.obstacle()
                            .map(Shrinker::describe)
                            .orElse("its calls can nest in too many ways to follow"));
        }
    }

    private static String describe(Node obstacle) {
        return obstacle.operation().isIndirect()
                ? obstacle.operation() + " at step " + obstacle.step() + " may count steps, so no step can be moved"
                : "at step " + obstacle.step()
                        + " it goes round for ever, with no test, pause or stop to prove anything by";
    }

    /** Only deletes steps and straightens jumps, which leaves a program as its author knows it. */
    public Shrinker tidy() {
        return apply(simpleRules());
    }

    public Shrinker shrink() {
        List<Rule> rules = new ArrayList<>(simpleRules());
        rules.add(Recalls::repeated);
        WINDOWS.forEach(length -> rules.add(new Windows(cells, length, LONGEST_SEQUENCE)));
        rules.addAll(List.of(Blocks::inlinedCalls, Blocks::movedToTheirJump, Blocks::commonTails, Blocks::subroutines));
        return apply(rules);
    }

    private List<Rule> simpleRules() {
        return List.of(
                Jumps::unreached,
                Jumps::unusedLabels,
                Jumps::needlessJumps,
                Jumps::tailCalls,
                Jumps::invertedTests,
                Jumps::detours,
                new Windows(cells, LONGEST_WINDOW, 0));
    }

    private Shrinker apply(List<Rule> rules) {
        for (boolean changed = provable; changed; ) {
            Survey survey = new Survey(draft, entries, cells.kept());
            changed = rules.stream().anyMatch(rule -> rule.propose(survey).anyMatch(this::make));
        }
        if (prover.work() > MOST_WORK) {
            notes.add("the search was cut short, since this program's proofs are long; shrinking again may save more");
        }
        return this;
    }

    private boolean make(Edit edit) {
        if (edit.saving() <= 0 || prover.work() > MOST_WORK) {
            return false;
        }
        Optional<Draft> proved =
                edit.result().filter(result -> result.length() < draft.length() && prover.proves(result));
        proved.ifPresent(result -> {
            savings.add(edit.describe(draft.length() - result.length()));
            draft = result;
        });
        return proved.isPresent();
    }

    public Draft draft() {
        return draft;
    }

    public List<Saving> savings() {
        return List.copyOf(savings);
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }
}
