package dev.tendigit.workshop.shrink.internal;

import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Saves steps by moving runs of instructions, and by sharing them. */
final class BlockRules {
    /** So many of the best ways of sharing steps are tried at a time. */
    private static final int TRIED = 40;

    private BlockRules() {}

    static Stream<Edit> movedToTheirJump(ProgramAnalysis analysis) {
        return analysis.all(Control.GO_TO).filter(analysis::endsBlock).flatMap(jump -> {
            int label = analysis.target(jump);
            int end = label == ProgramAnalysis.NOWHERE || !analysis.endsBlock(label - 1)
                    ? ProgramAnalysis.NOWHERE
                    : analysis.endOfBlock(label);
            if (end == ProgramAnalysis.NOWHERE) {
                return Stream.empty();
            }
            List<ProgramLine> block = analysis.lines(analysis.servesOnly(label, jump) ? label + 1 : label, end + 1);
            return Stream.of(new Edit(analysis, "moved block", "the steps now stand where the jump to them stood")
                    .replace(jump, jump + 1, block)
                    .delete(label, end + 1));
        });
    }

    static Stream<Edit> inlinedCalls(ProgramAnalysis analysis) {
        return analysis.indices().filter(analysis::isInnerLabel).flatMap(label -> {
            int end = analysis.endOfBlock(label);
            List<Integer> calls = analysis.uses(label);
            if (!analysis.is(end, Control.RETURN)
                    || calls.isEmpty()
                    || !calls.stream().allMatch(call -> analysis.is(call, Control.GO_SUB))) {
                return Stream.empty();
            }
            Edit edit = new Edit(
                    analysis, "inlined call", "the steps cost less in line than their label, calls and return");
            calls.forEach(call -> edit.replace(call, call + 1, analysis.lines(label + 1, end)));
            return Stream.of(edit.delete(label, end + 1));
        });
    }

    /** Two blocks that end alike; or one that jumps to a label, and one that runs into it. */
    static Stream<Edit> commonTails(ProgramAnalysis analysis) {
        List<Edit> edits = new ArrayList<>();
        List<Integer> ends = analysis.indices().filter(analysis::endsBlock).toList();
        for (int end : ends) {
            for (int other : ends) {
                if (other != end && analysis.line(end).readsAs(analysis.line(other))) {
                    shareTail(analysis, end, other, edits);
                }
            }
            if (analysis.target(end) != ProgramAnalysis.NOWHERE) {
                shareTail(analysis, end, analysis.target(end), edits);
            }
        }
        return best(edits);
    }

    private static void shareTail(ProgramAnalysis analysis, int end, int other, List<Edit> edits) {
        for (int from = end - 1, twin = other - 1; from >= 0 && twin >= 0; from--, twin--) {
            if (!analysis.line(from).readsAs(analysis.line(twin))
                    || analysis.is(from, Control.LABEL)
                    || analysis.endsBlock(from)) {
                return;
            }
            // A label that only this jump needs moves up, and so keeps its name.
            Optional<ProgramLine> moved =
                    Optional.of(analysis.line(other)).filter(label -> analysis.servesOnly(other, end));
            Optional<String> name = labelBefore(analysis, twin)
                    .or(() -> moved.map(label -> label.operation().label()))
                    .or(() -> analysis.freeLabel(false));
            if (name.isPresent() && !analysis.isSkippable(from) && !analysis.isSkippable(twin)) {
                Edit edit = new Edit(
                                analysis, "common tail", "both ways end in the same steps, so one jumps to the other's")
                        .replace(from, end + 1, List.of(analysis.labelled(Control.GO_TO, name.get())));
                if (labelBefore(analysis, twin).isEmpty()) {
                    edit.insert(twin, List.of(moved.orElseGet(() -> analysis.labelled(Control.LABEL, name.get()))));
                }
                edits.add(edit.deleteIfUnused(other, end));
            }
        }
    }

    private static Optional<String> labelBefore(ProgramAnalysis analysis, int index) {
        return analysis.is(index - 1, Control.LABEL)
                ? Optional.of(analysis.line(index - 1).operation().label())
                : Optional.empty();
    }

    static Stream<Edit> subroutines(ProgramAnalysis analysis) {
        List<Edit> edits = new ArrayList<>();
        for (int from = 0; from < analysis.size(); from++) {
            for (int to = from + 1; to <= analysis.size() && canBeCalled(analysis, to - 1); to++) {
                List<Integer> copies = copies(analysis, from, to);
                if (copies.size() < 2) {
                    break;
                }
                if (copies.get(0) == from && !analysis.line(to - 1).operation().isTest()) {
                    share(analysis, copies, to - from, edits);
                }
            }
        }
        return best(edits);
    }

    /** A stop stays out of subroutines, where the user's own keys could lose the way back. */
    private static boolean canBeCalled(ProgramAnalysis analysis, int index) {
        return analysis.hasRoomForCall(index)
                && Stream.of(Control.LABEL, Control.GO_TO, Control.RETURN, Control.STOP)
                        .noneMatch(analysis.line(index)::is);
    }

    /** Where these lines stand, with no two places overlapping. */
    private static List<Integer> copies(ProgramAnalysis analysis, int from, int to) {
        List<Integer> copies = new ArrayList<>();
        for (int at = 0; at + to - from <= analysis.size(); ) {
            int same = 0;
            while (from + same < to && analysis.line(at + same).readsAs(analysis.line(from + same))) {
                same++;
            }
            boolean found = from + same == to && analysis.hasRoomForCall(at) && !analysis.isSkippable(at);
            if (found) {
                copies.add(at);
            }
            at += found ? same : 1;
        }
        return copies;
    }

    private static void share(ProgramAnalysis analysis, List<Integer> copies, int count, List<Edit> edits) {
        for (int last : copies) {
            if (analysis.is(last + count, Control.RETURN)) {
                labelBefore(analysis, last)
                        .filter(analysis.catalog::isCallable)
                        .or(() -> analysis.freeLabel(true))
                        .ifPresent(name -> {
                            Edit edit = calling(
                                    analysis,
                                    copies.stream().filter(copy -> copy != last).toList(),
                                    count,
                                    name,
                                    "the same steps stand before a return, where a label makes them a subroutine");
                            boolean labelled = labelBefore(analysis, last).equals(Optional.of(name));
                            edits.add(
                                    labelled
                                            ? edit
                                            : edit.insert(last, List.of(analysis.labelled(Control.LABEL, name))));
                        });
            }
        }
        analysis.freeLabel(true).ifPresent(name -> {
            List<ProgramLine> routine = new ArrayList<>(analysis.lines(copies.get(0), copies.get(0) + count));
            routine.add(0, analysis.labelled(Control.LABEL, name));
            routine.add(analysis.catalog.doing(Control.RETURN));
            edits.add(calling(analysis, copies, count, name, "the same steps stood in several places")
                    .insert(gap(analysis), routine));
        });
    }

    private static Edit calling(ProgramAnalysis analysis, List<Integer> copies, int count, String name, String idea) {
        Edit edit = new Edit(analysis, "new subroutine", idea + "; there is room for one more call");
        copies.forEach(copy -> edit.replace(copy, copy + count, List.of(analysis.labelled(Control.GO_SUB, name))));
        return edit;
    }

    /** The last place into which nothing runs, or else the top. */
    private static int gap(ProgramAnalysis analysis) {
        int gap = analysis.size();
        while (gap > 0
                && !(analysis.endsBlock(gap - 1) && (gap == analysis.size() || analysis.is(gap, Control.LABEL)))) {
            gap--;
        }
        return gap;
    }

    private static Stream<Edit> best(List<Edit> edits) {
        return edits.stream()
                .sorted(Comparator.comparingInt(Edit::saving).reversed())
                .limit(TRIED);
    }
}
