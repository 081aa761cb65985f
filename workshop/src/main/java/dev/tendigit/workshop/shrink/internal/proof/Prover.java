package dev.tendigit.workshop.shrink.internal.proof;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.lowering.ProgramPoint;
import dev.tendigit.core.spi.operation.Output;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.Promise;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Proves that a program keeps every promise of an original, for every input.
 *
 * <p>Both are run side by side, one {@link SymbolicRun} at a time, and must have the same history in each. For each pair of
 * positions that they can come to, the proof keeps the places that are known to agree there, and goes over the pair
 * again whenever those get fewer. It reads both programs as their model lowers them, so it needs no rules on numbers that
 * join, on what a test skips or on the depth of calls; nor does it rely on the liveness by which rewrites are found.
 */
public final class Prover {
    /** Recursion from many places can make millions of pairs. */
    private static final int MOST_PAIRS = 5_000;

    private record Position(Node node, int calls, boolean lift, boolean numberOpen) {
        Position(Node node, int calls, boolean lift) {
            this(node, calls, lift, false);
        }
    }

    private record Pair(Position original, Position other) {}

    private final DecodedProgram original;
    private final Promise promise;
    private final EntryPoints entries;
    private final MemoryCells cells;
    private final Terms terms;
    private final Map<Position, SymbolicRun> runs = new HashMap<>();

    /** What the original has copied on every way to each position. */
    private final Map<Position, RegisterCopies> copies = new HashMap<>();

    private long work;
    private @Nullable Node obstacle;

    public Prover(DecodedProgram original, Promise promise) {
        this.original = original;
        this.promise = promise;
        entries = promise.entries();
        cells = new MemoryCells(original.catalog().model(), promise.kept());
        terms = new Terms(original.catalog());
    }

    public boolean proves(DecodedProgram other) {
        // A proof that found an assumed register copy to be false is repeated without that assumption.
        Proof proof;
        boolean holds;
        do {
            proof = new Proof(other);
            holds = proof.holds();
        } while (proof.stale);
        return holds;
    }

    /** How many instructions all proofs so far have run. */
    public long work() {
        return work;
    }

    /** The instruction of the original beyond which a proof could not follow it, if there was one. */
    public Optional<Node> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    private SymbolicRun run(DecodedProgram decoded, Position from, Places agreeing, RegisterCopies known) {
        SymbolicMachine machine = new SymbolicMachine(terms, cells, agreeing, from.lift(), known);
        SymbolicRun run = SymbolicRun.run(decoded, from.node(), from.calls(), from.numberOpen(), machine);
        work += run.work() + cells.memory.size();
        return run;
    }

    private final class Proof {
        private final DecodedProgram other;
        private final Map<Pair, Places> agreed = new HashMap<>();
        private final Set<Pair> open = new LinkedHashSet<>();
        private final List<EntryPoint> starts = entries.starts(original);
        private final List<EntryPoint> otherStarts;
        private boolean stale;

        Proof(DecodedProgram other) {
            this.other = other;
            otherStarts = entries.starts(other);
        }

        boolean holds() {
            if (!hasTheSameEntries()) {
                return false;
            }
            for (int i = 0; i < starts.size(); i++) {
                afterKeying(at(original, starts.get(i), true), at(other, otherStarts.get(i), true), Places.ALL);
            }
            while (!open.isEmpty()) {
                Pair pair = open.iterator().next();
                open.remove(pair);
                if (agreed.size() > MOST_PAIRS || !follow(pair)) {
                    return false;
                }
            }
            return true;
        }

        /** Where a missing label starts a program from the top, a new label would take such a key away. */
        private boolean hasTheSameEntries() {
            InstructionCatalog catalog = original.catalog();
            boolean takesKey = entries.has(EntryPoint.TOP)
                    && catalog.rewriteRules().startsAtTopWithoutLabel()
                    && other.labels().stream()
                            .anyMatch(label -> catalog.isCallable(label.name())
                                    && original.labels(label.name()).isEmpty());
            return !takesKey && namesOf(starts).equals(namesOf(otherStarts));
        }

        private boolean follow(Pair pair) {
            RegisterCopies known = requireNonNull(copies.get(pair.original()));
            SymbolicRun one = runs.computeIfAbsent(pair.original(), from -> run(original, from, Places.ALL, known));
            if (one.ending() == SymbolicRun.Ending.UNKNOWN) {
                obstacle = one.last();
                return false;
            }
            SymbolicRun two = run(other, pair.other(), requireNonNull(agreed.get(pair)), known);
            if (one.ending() != two.ending()
                    || one.machine().history() != two.machine().history()) {
                return false;
            }
            for (int i = 0; i < one.breaks().size(); i++) {
                // After an error the user keys the input afresh, but a call may still be waiting.
                if (!restart(one.breaks().get(i), two.breaks().get(i), Places.ALL)) {
                    return false;
                }
            }
            Places agreeing = one.machine().agreement(two.machine());
            switch (one.ending()) {
                case TEST -> {
                    RegisterCopies made = RegisterCopies.in(
                            one.machine(), original.catalog().model().registers());
                    reach(at(original, one, one.after(true)), at(other, two, two.after(true)), agreeing, made);
                    reach(at(original, one, one.after(false)), at(other, two, two.after(false)), agreeing, made);
                }
                case PAUSE -> {
                    if (one.last().operation().output() == Output.X_AWAITING_KEYS) {
                        afterKeying(at(original, one, one.next()), at(other, two, two.next()), agreeing);
                        return restart(one.end(), two.end(), agreeing);
                    }
                    reach(at(original, one, one.next()), at(other, two, two.next()), agreeing, RegisterCopies.NONE);
                }
                case STOP, FINAL_RETURN -> {
                    return agreeing.has(
                                    promise.keptAt(original, one.last().step()).among(Places.STACK))
                            && resume(one, two, agreeing)
                            && restart(one.end(), two.end(), agreeing);
                }
                case FAILURE, UNKNOWN -> {}
            }
            return true;
        }

        /** A program that has run into unused memory must stay there. */
        private boolean resume(SymbolicRun one, SymbolicRun two, Places agreeing) {
            if (entries.resumes(original, one.last(), one.next())) {
                afterKeying(at(original, one, one.next()), at(other, two, two.next()), agreeing);
                return true;
            }
            return one.ending() == SymbolicRun.Ending.FINAL_RETURN || !entries.resumes(other, two.last(), two.next());
        }

        private boolean restart(SymbolicRun.Break one, SymbolicRun.Break two, Places agreeing) {
            for (int i = 0; i < starts.size(); i++) {
                String name = starts.get(i).name();
                if (found(original, name, one) != found(other, name, two)) {
                    return false;
                }
                afterKeying(
                        restarted(original, starts.get(i), one), restarted(other, otherStarts.get(i), two), agreeing);
            }
            return true;
        }

        /**
         * The user may key nothing, or any count of numbers with or without a last ENTER. That pushes the stack up, so a
         * level is sure to agree only if all below it did, and lift did.
         */
        private void afterKeying(Position one, Position two, Places agreeing) {
            reach(one, two, agreeing, RegisterCopies.NONE);
            Places left = agreeing;
            boolean sure = true;
            for (Places level : List.of(Places.X, Places.Y, Places.Z, Places.T)) {
                sure &= agreeing.has(level);
                left = sure ? left : left.without(level);
                sure &= one.lift() == two.lift();
            }
            for (boolean lift : List.of(true, false)) {
                reach(
                        new Position(one.node(), one.calls(), lift),
                        new Position(two.node(), two.calls(), lift),
                        left,
                        RegisterCopies.NONE);
            }
            if (original.catalog().model().runsWithNumberOpen()) {
                reach(
                        new Position(one.node(), one.calls(), true, original.joinsOpenNumber(one.node())),
                        new Position(two.node(), two.calls(), true, other.joinsOpenNumber(two.node())),
                        left,
                        RegisterCopies.NONE);
            }
        }

        private void reach(Position one, Position two, Places agreeing, RegisterCopies made) {
            RegisterCopies assumed = copies.putIfAbsent(one, made);
            if (assumed != null && !assumed.equals(copies.merge(one, made, RegisterCopies::and))) {
                runs.remove(one);
                stale = true;
            }
            Pair pair = new Pair(one, two);
            Places known = agreed.get(pair);
            if (known == null || !agreeing.has(known)) {
                agreed.put(pair, known == null ? agreeing : known.among(agreeing));
                open.add(pair);
            }
        }
    }

    private static List<String> namesOf(List<EntryPoint> starts) {
        return starts.stream().map(EntryPoint::name).toList();
    }

    /** Which of the labels with this name the keyboard finds, as it searches on from where the program stopped. */
    private static int found(DecodedProgram decoded, String name, SymbolicRun.Break stopped) {
        int step = decoded.lowering().stepAt(stopped.next().address());
        int passed = 0;
        int all = 0;
        for (Label label : decoded.labels()) {
            if (label.name().equals(name)) {
                all++;
                passed += label.step() < step ? 1 : 0;
            }
        }
        return passed == all ? 0 : passed;
    }

    private static Position restarted(DecodedProgram decoded, EntryPoint start, SymbolicRun.Break stopped) {
        int calls = start.name().equals(EntryPoint.TOP)
                ? start.calls()
                : decoded.catalog().callsOnStarting(start.name(), stopped.calls());
        return new Position(decoded.lowering().node(start.address()), calls, stopped.lift());
    }

    private static Position at(DecodedProgram decoded, EntryPoint start, boolean lift) {
        return new Position(decoded.lowering().node(start.address()), start.calls(), lift);
    }

    private static Position at(DecodedProgram decoded, SymbolicRun run, ProgramPoint point) {
        return new Position(
                decoded.lowering().node(point), run.calls(), run.machine().lift());
    }
}
