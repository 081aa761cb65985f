package dev.tendigit.workshop.internal.shrink;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.workshop.internal.draft.Line;
import dev.tendigit.workshop.internal.draft.Numbers;
import dev.tendigit.workshop.internal.proof.Cells;
import dev.tendigit.workshop.internal.proof.Symbolic;
import dev.tendigit.workshop.internal.proof.Term;
import dev.tendigit.workshop.internal.proof.Terms;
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
final class Windows implements Rule {

    /** So many of the best sequences for one place are tried. */
    private static final int TRIED = 8;

    /** The effect of the lines up to an end, which take so many steps. */
    private record Goal(int end, int size, Symbolic machine, Places live) {}

    private record Found(Goal goal, List<Line> lines, Symbolic machine) {
        int saving() {
            return goal.size() - Line.sizeOf(lines);
        }
    }

    private final Cells cells;
    private final int length;
    private final int depth;

    /** The places, by all that a search there depends on, at which nothing was found. */
    private final Set<List<Object>> barren = new HashSet<>();

    private final Map<Long, Line> spellings = new HashMap<>();

    /**
     * @param length how many instructions a window may have
     * @param depth how many a new sequence may have; with none, steps are only deleted
     */
    Windows(Cells cells, int length, int depth) {
        this.length = length;
        this.cells = cells;
        this.depth = depth;
    }

    @Override
    public Stream<Edit> propose(Survey survey) {
        return survey.indices().filter(from -> isPlain(survey, from)).flatMap(from -> proposeAt(survey, from));
    }

    private Line spell(Survey survey, long value) {
        return spellings.computeIfAbsent(value, number -> Numbers.shortest(survey.repertoire, number));
    }

    private static boolean isPlain(Survey survey, int index) {
        Action action = survey.line(index).operation().action();
        return survey.isReached(index) && (action instanceof Effect || action instanceof Conditional);
    }

    private static boolean carriesOn(Survey survey, int index) {
        return survey.onlyFollows(index)
                && isPlain(survey, index)
                && isPlain(survey, index - 1)
                && !survey.line(index - 1).operation().isTest();
    }

    private Stream<Edit> proposeAt(Survey survey, int from) {
        if (survey.isSkippable(from)) {
            return Stream.empty();
        }
        int top = from;
        while (carriesOn(survey, top)) {
            top--;
        }
        List<Places> live = new ArrayList<>(List.of(survey.liveAfter(from)));
        for (int to = from + 1; to < survey.size() && live.size() < length && carriesOn(survey, to); to++) {
            live.add(survey.liveAfter(to));
        }
        boolean lift = survey.liftMayBe(top, true);
        List<Object> place = List.of(survey.lines(top, from + live.size()).toString(), live, lift);
        if (barren.contains(place)) {
            return Stream.empty();
        }
        Symbolic start = new Symbolic(new Terms(survey.repertoire), cells, Places.ALL, lift);
        survey.lines(top, from).forEach(line -> start.perform(line.operation()));
        List<Found> found = new Search(survey, from, start, live)
                .run(from > top && survey.line(from - 1).isTyped());
        if (found.isEmpty()) {
            barren.add(place);
        }
        return found.stream()
                .sorted(Comparator.comparingInt(Found::saving)
                        .reversed()
                        .thenComparingInt(one -> one.goal().size()))
                .limit(TRIED)
                .map(one -> edit(survey, from, start, one));
    }

    private static Edit edit(Survey survey, int from, Symbolic start, Found found) {
        List<Line> window = survey.lines(from, found.goal().end());
        RewriteReason lesson = new RewriteReason(survey.draft, window, found.lines());
        String reason = lesson.reason(
                start, place -> found.machine().matches(found.goal().machine(), place));
        return new Edit(survey, lesson.rule(), reason)
                .replace(from, found.goal().end(), reusing(window, found.lines()));
    }

    /** The window's own lines wherever they stay, so that they keep their comments. */
    private static List<Line> reusing(List<Line> window, List<Line> lines) {
        List<Line> unused = new ArrayList<>(window);
        List<Line> reused = new ArrayList<>();
        for (Line line : lines) {
            Line same = unused.stream().filter(line::readsAs).findFirst().orElse(line);
            unused.remove(same);
            reused.add(same);
        }
        return reused;
    }

    /** Tries every short sequence whose history stays the start of the window's own. */
    private final class Search {
        private final Symbolic start;
        private final List<Goal> goals = new ArrayList<>();
        private final Set<Term> histories = new HashSet<>();
        private final List<Alphabet.Word> words;
        private final List<Alphabet.Word> path = new ArrayList<>();
        private final List<Found> found = new ArrayList<>();
        private final int limit;
        private final Line first;

        Search(Survey survey, int from, Symbolic start, List<Places> live) {
            this.start = start;
            List<Line> window = survey.lines(from, from + live.size());
            Set<Long> constants = new LinkedHashSet<>();
            Set<Term> values = new HashSet<>();
            Symbolic machine = start;
            histories.add(start.history());
            for (int i = 0; i < window.size(); i++) {
                machine = new Symbolic(machine);
                machine.perform(window.get(i).operation());
                goals.add(new Goal(from + i + 1, Line.sizeOf(window.subList(0, i + 1)), machine, live.get(i)));
                histories.add(machine.history());
                values.add(machine.x());
                if (machine.x().isConstant()) {
                    constants.add(machine.x().value());
                }
            }
            List<Integer> recalled = survey.repertoire.model().registers().stream()
                    .filter(number -> values.contains(start.register(number)))
                    .toList();
            words = depth == 0
                    ? List.of()
                    : new Alphabet(survey.repertoire, value -> spell(survey, value), window, constants, recalled)
                            .words();
            limit = Line.sizeOf(window);
            first = window.get(0);
        }

        List<Found> run(boolean numberOpen) {
            visit(start, 0, numberOpen, false);
            return found;
        }

        private void visit(Symbolic machine, int size, boolean numberOpen, boolean tested) {
            for (Goal goal : goals) {
                if (size < goal.size() && machine.matches(goal.machine(), goal.live())) {
                    found.add(new Found(
                            goal,
                            path.stream().flatMap(word -> word.lines().stream()).toList(),
                            machine));
                }
            }
            if (tested || path.size() == depth) {
                return;
            }
            for (Alphabet.Word word : words) {
                // A sequence that starts as the window does is found from the next line.
                boolean repeats = path.isEmpty() && word.lines().get(0).readsAs(first);
                if (size + word.size() < limit && !repeats && !(numberOpen && word.joinsNumber())) {
                    Symbolic next = new Symbolic(machine);
                    for (Line line : word.lines()) {
                        next.perform(line.operation());
                    }
                    if (next.history() == machine.history() || histories.contains(next.history())) {
                        path.add(word);
                        visit(next, size + word.size(), word.opensNumber(), word.isTest());
                        path.remove(path.size() - 1);
                    }
                }
            }
        }
    }
}
