package dev.tendigit.workshop.internal.shrink;

import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.workshop.internal.draft.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Saves steps by moving runs of instructions, and by sharing them. */
final class Blocks {
    /** So many of the best ways of sharing steps are tried at a time. */
    private static final int TRIED = 40;

    private Blocks() {}

    static Stream<Edit> movedToTheirJump(Survey survey) {
        return survey.all(Control.GO_TO).filter(survey::endsBlock).flatMap(jump -> {
            int label = survey.target(jump);
            int end =
                    label == Survey.NOWHERE || !survey.endsBlock(label - 1) ? Survey.NOWHERE : survey.endOfBlock(label);
            if (end == Survey.NOWHERE) {
                return Stream.empty();
            }
            List<Line> block = survey.lines(survey.servesOnly(label, jump) ? label + 1 : label, end + 1);
            return Stream.of(new Edit(survey, "moved block", "the steps now stand where the jump to them stood")
                    .replace(jump, jump + 1, block)
                    .delete(label, end + 1));
        });
    }

    static Stream<Edit> inlinedCalls(Survey survey) {
        return survey.indices().filter(survey::isInnerLabel).flatMap(label -> {
            int end = survey.endOfBlock(label);
            List<Integer> calls = survey.uses(label);
            if (!survey.is(end, Control.RETURN)
                    || calls.isEmpty()
                    || !calls.stream().allMatch(call -> survey.is(call, Control.GO_SUB))) {
                return Stream.empty();
            }
            Edit edit =
                    new Edit(survey, "inlined call", "the steps cost less in line than their label, calls and return");
            calls.forEach(call -> edit.replace(call, call + 1, survey.lines(label + 1, end)));
            return Stream.of(edit.delete(label, end + 1));
        });
    }

    /** Two blocks that end alike; or one that jumps to a label, and one that runs into it. */
    static Stream<Edit> commonTails(Survey survey) {
        List<Edit> edits = new ArrayList<>();
        List<Integer> ends = survey.indices().filter(survey::endsBlock).toList();
        for (int end : ends) {
            for (int other : ends) {
                if (other != end && survey.line(end).readsAs(survey.line(other))) {
                    shareTail(survey, end, other, edits);
                }
            }
            if (survey.target(end) != Survey.NOWHERE) {
                shareTail(survey, end, survey.target(end), edits);
            }
        }
        return best(edits);
    }

    private static void shareTail(Survey survey, int end, int other, List<Edit> edits) {
        for (int from = end - 1, twin = other - 1; from >= 0 && twin >= 0; from--, twin--) {
            if (!survey.line(from).readsAs(survey.line(twin))
                    || survey.is(from, Control.LABEL)
                    || survey.endsBlock(from)) {
                return;
            }
            // A label that only this jump needs moves up, and so keeps its name.
            Optional<Line> moved = Optional.of(survey.line(other)).filter(label -> survey.servesOnly(other, end));
            Optional<String> name = labelBefore(survey, twin)
                    .or(() -> moved.map(label -> label.operation().label()))
                    .or(() -> survey.freeLabel(false));
            if (name.isPresent() && !survey.isSkippable(from) && !survey.isSkippable(twin)) {
                Edit edit = new Edit(
                                survey, "common tail", "both ways end in the same steps, so one jumps to the other's")
                        .replace(from, end + 1, List.of(survey.labelled(Control.GO_TO, name.get())));
                if (labelBefore(survey, twin).isEmpty()) {
                    edit.insert(twin, List.of(moved.orElseGet(() -> survey.labelled(Control.LABEL, name.get()))));
                }
                edits.add(edit.release(other, end));
            }
        }
    }

    private static Optional<String> labelBefore(Survey survey, int index) {
        return survey.is(index - 1, Control.LABEL)
                ? Optional.of(survey.line(index - 1).operation().label())
                : Optional.empty();
    }

    static Stream<Edit> subroutines(Survey survey) {
        List<Edit> edits = new ArrayList<>();
        for (int from = 0; from < survey.size(); from++) {
            for (int to = from + 1; to <= survey.size() && canBeCalled(survey, to - 1); to++) {
                List<Integer> copies = copies(survey, from, to);
                if (copies.size() < 2) {
                    break;
                }
                if (copies.get(0) == from && !survey.line(to - 1).operation().isTest()) {
                    share(survey, copies, to - from, edits);
                }
            }
        }
        return best(edits);
    }

    /** A stop stays out of subroutines, where the user's own keys could lose the way back. */
    private static boolean canBeCalled(Survey survey, int index) {
        return survey.hasRoomForCall(index)
                && Stream.of(Control.LABEL, Control.GO_TO, Control.RETURN, Control.STOP)
                        .noneMatch(survey.line(index)::is);
    }

    /** Where these lines stand, with no two places overlapping. */
    private static List<Integer> copies(Survey survey, int from, int to) {
        List<Integer> copies = new ArrayList<>();
        for (int at = 0; at + to - from <= survey.size(); ) {
            int same = 0;
            while (from + same < to && survey.line(at + same).readsAs(survey.line(from + same))) {
                same++;
            }
            boolean found = from + same == to && survey.hasRoomForCall(at) && !survey.isSkippable(at);
            if (found) {
                copies.add(at);
            }
            at += found ? same : 1;
        }
        return copies;
    }

    private static void share(Survey survey, List<Integer> copies, int count, List<Edit> edits) {
        for (int last : copies) {
            if (survey.is(last + count, Control.RETURN)) {
                labelBefore(survey, last)
                        .filter(survey.repertoire::isCallable)
                        .or(() -> survey.freeLabel(true))
                        .ifPresent(name -> {
                            Edit edit = calling(
                                    survey,
                                    copies.stream().filter(copy -> copy != last).toList(),
                                    count,
                                    name,
                                    "the same steps stand before a return, where a label makes them a subroutine");
                            boolean labelled = labelBefore(survey, last).equals(Optional.of(name));
                            edits.add(
                                    labelled ? edit : edit.insert(last, List.of(survey.labelled(Control.LABEL, name))));
                        });
            }
        }
        survey.freeLabel(true).ifPresent(name -> {
            List<Line> routine = new ArrayList<>(survey.lines(copies.get(0), copies.get(0) + count));
            routine.add(0, survey.labelled(Control.LABEL, name));
            routine.add(survey.repertoire.doing(Control.RETURN));
            edits.add(calling(survey, copies, count, name, "the same steps stood in several places")
                    .insert(gap(survey), routine));
        });
    }

    private static Edit calling(Survey survey, List<Integer> copies, int count, String name, String idea) {
        Edit edit = new Edit(survey, "new subroutine", idea + "; there is room for one more call");
        copies.forEach(copy -> edit.replace(copy, copy + count, List.of(survey.labelled(Control.GO_SUB, name))));
        return edit;
    }

    /** The last place into which nothing runs, or else the top. */
    private static int gap(Survey survey) {
        int gap = survey.size();
        while (gap > 0 && !(survey.endsBlock(gap - 1) && (gap == survey.size() || survey.is(gap, Control.LABEL)))) {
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
