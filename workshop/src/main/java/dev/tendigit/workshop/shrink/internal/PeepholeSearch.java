package dev.tendigit.workshop.shrink.internal;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.workshop.internal.rewriting.NumberSpelling;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import dev.tendigit.workshop.shrink.internal.proof.MemoryCells;
import dev.tendigit.workshop.shrink.internal.proof.SymbolicMachine;
import dev.tendigit.workshop.shrink.internal.proof.Term;
import dev.tendigit.workshop.shrink.internal.proof.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Looks for fewer steps that have the same symbolic effect as a short run of instructions, on all that is still needed.
 * What the instructions above the run have left in the stack and the registers is known, and may be used.
 */
final class PeepholeSearch implements Rule {
    /** So many of the best sequences for one place are tried. */
    private static final int TRIED = 8;

    /** The effect of the lines up to an end, which take so many steps. */
    private record Goal(int end, int size, SymbolicMachine machine, Places live) {}

    private record Found(Goal goal, List<ProgramLine> lines, SymbolicMachine machine) {
        int saving() {
            return goal.size() - ProgramLine.sizeOf(lines);
        }
    }

    private final MemoryCells cells;
    private final int length;
    private final int depth;

    /** The searches that found nothing, each by its instructions, liveness and lift, so that none is repeated. */
    private final Set<List<Object>> fruitless = new HashSet<>();

    private final Map<Long, ProgramLine> spellings = new HashMap<>();

    /**
     * @param length how many instructions a window may have
     * @param depth how many a new sequence may have; with none, steps are only deleted
     */
    PeepholeSearch(MemoryCells cells, int length, int depth) {
        this.length = length;
        this.cells = cells;
        this.depth = depth;
    }

    @Override
    public Stream<Edit> propose(ProgramAnalysis analysis) {
        return analysis.indices().filter(from -> isPlain(analysis, from)).flatMap(from -> proposeAt(analysis, from));
    }

    private ProgramLine spell(ProgramAnalysis analysis, long value) {
        return spellings.computeIfAbsent(value, number -> NumberSpelling.shortest(analysis.catalog, number));
    }

    private static boolean isPlain(ProgramAnalysis analysis, int index) {
        Action action = analysis.line(index).operation().action();
        return analysis.isReached(index) && (action instanceof Effect || action instanceof Conditional);
    }

    private static boolean extendsWindow(ProgramAnalysis analysis, int index) {
        return analysis.onlyFollows(index)
                && isPlain(analysis, index)
                && isPlain(analysis, index - 1)
                && !analysis.line(index - 1).operation().isTest();
    }

    private Stream<Edit> proposeAt(ProgramAnalysis analysis, int from) {
        if (analysis.isSkippable(from)) {
            return Stream.empty();
        }
        int top = from;
        while (extendsWindow(analysis, top)) {
            top--;
        }
        List<Places> live = new ArrayList<>(List.of(analysis.liveAfter(from)));
        for (int to = from + 1; to < analysis.size() && live.size() < length && extendsWindow(analysis, to); to++) {
            live.add(analysis.liveAfter(to));
        }
        boolean lift = analysis.liftMayBe(top, true);
        List<Object> place = List.of(analysis.lines(top, from + live.size()).toString(), live, lift);
        if (fruitless.contains(place)) {
            return Stream.empty();
        }
        SymbolicMachine start = new SymbolicMachine(new Terms(analysis.catalog), cells, Places.ALL, lift);
        analysis.lines(top, from).forEach(line -> start.perform(line.operation()));
        List<Found> found = new Search(analysis, from, start, live)
                .run(from > top && analysis.line(from - 1).isTyped());
        if (found.isEmpty()) {
            fruitless.add(place);
        }
        return found.stream()
                .sorted(Comparator.comparingInt(Found::saving)
                        .reversed()
                        .thenComparingInt(one -> one.goal().size()))
                .limit(TRIED)
                .map(one -> edit(analysis, from, start, one));
    }

    private static Edit edit(ProgramAnalysis analysis, int from, SymbolicMachine start, Found found) {
        List<ProgramLine> window = analysis.lines(from, found.goal().end());
        RewriteReason explanation = new RewriteReason(analysis.decoded, window, found.lines());
        String reason = explanation.reason(
                start, place -> found.machine().matches(found.goal().machine(), place));
        return new Edit(analysis, explanation.rule(), reason)
                .replace(from, found.goal().end(), reusing(window, found.lines()));
    }

    /** The window's own lines wherever they stay, so that they keep their comments. */
    private static List<ProgramLine> reusing(List<ProgramLine> window, List<ProgramLine> lines) {
        List<ProgramLine> unused = new ArrayList<>(window);
        List<ProgramLine> reused = new ArrayList<>();
        for (ProgramLine line : lines) {
            ProgramLine same = unused.stream().filter(line::readsAs).findFirst().orElse(line);
            unused.remove(same);
            reused.add(same);
        }
        return reused;
    }

    /** Tries every short sequence, and gives one up once it has an event, such as a possible error, that the window lacks. */
    private final class Search {
        private final SymbolicMachine start;
        private final List<Goal> goals = new ArrayList<>();
        private final Set<Term> histories = new HashSet<>();
        private final List<CandidateInstructions.Candidate> candidates;
        private final List<CandidateInstructions.Candidate> path = new ArrayList<>();
        private final List<Found> found = new ArrayList<>();
        private final int limit;
        private final ProgramLine first;

        Search(ProgramAnalysis analysis, int from, SymbolicMachine start, List<Places> live) {
            this.start = start;
            List<ProgramLine> window = analysis.lines(from, from + live.size());
            Set<Long> constants = new LinkedHashSet<>();
            Set<Term> values = new HashSet<>();
            SymbolicMachine machine = start;
            histories.add(start.history());
            for (int i = 0; i < window.size(); i++) {
                machine = new SymbolicMachine(machine);
                machine.perform(window.get(i).operation());
                goals.add(new Goal(from + i + 1, ProgramLine.sizeOf(window.subList(0, i + 1)), machine, live.get(i)));
                histories.add(machine.history());
                values.add(machine.x());
                if (machine.x().isConstant()) {
                    constants.add(Packed.plain(machine.x().value()));
                }
            }
            List<Integer> recalled = analysis.catalog.model().registers().stream()
                    .filter(number -> values.contains(start.register(number)))
                    .toList();
            candidates = depth == 0
                    ? List.of()
                    : new CandidateInstructions(
                                    analysis.catalog, value -> spell(analysis, value), window, constants, recalled)
                            .candidates();
            limit = ProgramLine.sizeOf(window);
            first = window.get(0);
        }

        List<Found> run(boolean numberOpen) {
            visit(start, 0, numberOpen, false);
            return found;
        }

        private void visit(SymbolicMachine machine, int size, boolean numberOpen, boolean tested) {
            for (Goal goal : goals) {
                if (size < goal.size() && machine.matches(goal.machine(), goal.live())) {
                    found.add(new Found(
                            goal,
                            path.stream()
                                    .flatMap(candidate -> candidate.lines().stream())
                                    .toList(),
                            machine));
                }
            }
            if (tested || path.size() == depth) {
                return;
            }
            for (CandidateInstructions.Candidate candidate : candidates) {
                // A sequence that starts as the window does is found from the next line.
                boolean repeats = path.isEmpty() && candidate.lines().get(0).readsAs(first);
                if (size + candidate.size() < limit && !repeats && !(numberOpen && candidate.joinsNumber())) {
                    SymbolicMachine next = new SymbolicMachine(machine);
                    for (ProgramLine line : candidate.lines()) {
                        next.perform(line.operation());
                    }
                    if (next.history() == machine.history() || histories.contains(next.history())) {
                        path.add(candidate);
                        visit(next, size + candidate.size(), candidate.opensNumber(), candidate.isTest());
                        path.remove(path.size() - 1);
                    }
                }
            }
        }
    }
}
