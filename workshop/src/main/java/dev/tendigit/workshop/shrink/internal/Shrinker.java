package dev.tendigit.workshop.shrink.internal;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.Promise;
import dev.tendigit.workshop.shrink.internal.proof.MemoryCells;
import dev.tendigit.workshop.shrink.internal.proof.Prover;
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

    private final DecodedProgram original;
    private final Promise promise;
    private final MemoryCells cells;
    private final Prover prover;
    private final List<Saving> savings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final boolean provable;
    private DecodedProgram decoded;

    public Shrinker(DecodedProgram original, Promise promise) {
        this.promise = promise;
        this.original = original;
        decoded = original;
        cells = new MemoryCells(original.catalog().model(), promise.kept());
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
        if (obstacle.operation().action() == Control.MERGE) {
            return obstacle.operation() + " at step " + obstacle.step()
                    + " may read more steps from a card, so no step can be moved";
        }
        if (obstacle.operation().action() instanceof EntryKey) {
            return "the number at step " + obstacle.step() + " is typed in pieces, or right round memory";
        }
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
        rules.add(RecallRules::repeated);
        WINDOWS.forEach(length -> rules.add(new PeepholeSearch(cells, length, LONGEST_SEQUENCE)));
        rules.addAll(List.of(
                BlockRules::inlinedCalls,
                BlockRules::movedToTheirJump,
                BlockRules::commonTails,
                BlockRules::subroutines));
        return apply(rules);
    }

    private List<Rule> simpleRules() {
        return List.of(
                JumpRules::unreached,
                JumpRules::unusedLabels,
                JumpRules::needlessJumps,
                JumpRules::tailCalls,
                JumpRules::invertedTests,
                JumpRules::detours,
                new PeepholeSearch(cells, LONGEST_WINDOW, 0));
    }

    private Shrinker apply(List<Rule> rules) {
        for (boolean changed = provable; changed; ) {
            ProgramAnalysis analysis = new ProgramAnalysis(decoded, promise);
            changed = rules.stream().anyMatch(rule -> rule.propose(analysis).anyMatch(this::make));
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
        Optional<DecodedProgram> proved =
                edit.result().filter(result -> result.length() < decoded.length() && prover.proves(result));
        proved.ifPresent(result -> {
            savings.add(edit.describe(decoded.length() - result.length()));
            decoded = result;
        });
        return proved.isPresent();
    }

    public DecodedProgram decoded() {
        return decoded;
    }

    public List<Saving> savings() {
        return List.copyOf(savings);
    }

    public List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        for (String entry : promise.entries().names()) {
            String was = EntryPoints.describe(original, entry);
            String now = EntryPoints.describe(decoded, entry);
            if (!was.equals(now)) {
                all.add(was + " is now " + now);
            }
        }
        return all;
    }
}
