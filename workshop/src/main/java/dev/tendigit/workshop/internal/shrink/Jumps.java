package dev.tendigit.workshop.internal.shrink;

import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.workshop.internal.draft.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Saves steps on the way from one place to another. */
final class Jumps {
    private Jumps() {}

    static Stream<Edit> unreached(Survey survey) {
        return survey.indices()
                .filter(from -> isIdle(survey, from) && (from == 0 || !isIdle(survey, from - 1)))
                .map(from -> {
                    int to = from;
                    while (to < survey.size() && isIdle(survey, to)) {
                        to++;
                    }
                    return new Edit(survey, "unreachable steps", "no way leads there from any entry").delete(from, to);
                });
    }

    /** On some models a jump lands after its label. */
    private static boolean isIdle(Survey survey, int index) {
        return !survey.isReached(index)
                && !(survey.is(index, Control.LABEL)
                        && (!survey.isInnerLabel(index)
                                || survey.uses(index).stream().anyMatch(survey::isReached)));
    }

    static Stream<Edit> unusedLabels(Survey survey) {
        return survey.indices()
                .filter(label ->
                        survey.isInnerLabel(label) && survey.uses(label).isEmpty())
                .map(label -> new Edit(survey, "unused label", "nothing goes to it, and it is no entry").delete(label));
    }

    static Stream<Edit> needlessJumps(Survey survey) {
        String reason = "the program gets there anyway";
        return survey.all(Control.GO_TO)
                .filter(jump -> survey.target(jump) > jump
                        && survey.lines(jump + 1, survey.target(jump)).stream()
                                .allMatch(line -> line.is(Control.LABEL)))
                .map(jump -> new Edit(survey, "needless jump", reason).delete(jump));
    }

    static Stream<Edit> tailCalls(Survey survey) {

        return survey.all(Control.GO_SUB)
                .filter(call -> survey.is(call + 1, Control.RETURN) && survey.target(call) != Survey.NOWHERE)
                .map(call -> new Edit(
                                survey,
                                "call before a return",
                                survey.target(call) == call + 2
                                        ? "the subroutine comes next, and its return serves for both"
                                        : "after a jump, the subroutine's return serves for both")
                        .replace(
                                call,
                                call + 2,
                                survey.target(call) == call + 2 ? List.of() : List.of(survey.jumpTo(call))));
    }

    /** A label that leads straight to a return, a jump or another label. */
    static Stream<Edit> detours(Survey survey) {
        return survey.indices().filter(label -> survey.is(label, Control.LABEL)).flatMap(label -> {
            int beside = survey.is(label - 1, Control.LABEL) ? label - 1 : label + 1;
            boolean leads = survey.is(beside, Control.LABEL)
                    || survey.is(beside, Control.GO_TO)
                    || survey.is(beside, Control.RETURN);
            if (!leads || survey.uses(label).isEmpty()) {
                return Stream.empty();
            }
            Edit edit = new Edit(survey, "detour", "each jump goes straight to where it would have ended up");
            for (int use : survey.uses(label)) {
                Optional<List<Line>> direct = direct(survey, use, survey.line(beside));
                if (direct.isEmpty()) {
                    return Stream.empty();
                }
                edit.replace(use, use + 1, direct.get());
            }
            return Stream.of(survey.isInnerLabel(label) ? edit.delete(label) : edit);
        });
    }

    private static Optional<List<Line>> direct(Survey survey, int use, Line goal) {
        Control action = (Control) survey.line(use).operation().action();
        Optional<Line> direct = goal.is(Control.RETURN)
                ? Optional.of(survey.repertoire.doing(Control.RETURN)).filter(back -> action == Control.GO_TO)
                : survey.repertoire.labelled(action, goal.operation().label());
        boolean guarded = survey.isSkippable(use)
                && survey.line(use).size() == survey.repertoire.rewriteRules().skippedSteps();
        return direct.map(List::of).flatMap(lines -> guarded ? survey.repertoire.asSkipped(lines) : Optional.of(lines));
    }

    /** A test whose jump passes over no more than a skip does, perhaps by way of a second jump. */
    static Stream<Edit> invertedTests(Survey survey) {
        return survey.indices()
                .filter(test -> survey.line(test).operation().isTest()
                        && survey.is(test + 1, Control.GO_TO)
                        && survey.target(test + 1) > test + 2)
                .flatMap(test -> Stream.concat(skipInstead(survey, test), invert(survey, test)));
    }

    private static Stream<Edit> invert(Survey survey, int test) {
        int label = survey.target(test + 1);
        Optional<Line> opposite = survey.repertoire.opposite(survey.line(test).operation());
        Optional<List<Line>> guarded = survey.repertoire.asSkipped(withoutLastLabels(survey.lines(test + 2, label)));
        if (opposite.isEmpty() || guarded.isEmpty()) {
            return Stream.empty();
        }
        List<Line> lines = new ArrayList<>(guarded.get());
        lines.add(0, opposite.get());
        int end = test + 2 + withoutLastLabels(survey.lines(test + 2, label)).size();
        return Stream.of(new Edit(survey, "inverted test", "the opposite test skips what the jump passed over")
                .replace(test, end, lines)
                .release(label, test + 1));
    }

    private static Stream<Edit> skipInstead(Survey survey, int test) {
        int label = survey.target(test + 1);
        int join = survey.is(test + 2, Control.GO_TO) ? survey.target(test + 2) : Survey.NOWHERE;
        if (label != test + 3 || join <= label || !survey.servesOnly(label, test + 1)) {
            return Stream.empty();
        }
        List<Line> guarded = withoutLastLabels(survey.lines(label + 1, join));
        return survey.repertoire.asSkipped(guarded).stream()
                .map(lines -> new Edit(
                                survey, "needless jump", "the test itself skips what the second jump passed over")
                        .replace(test + 1, label + 1 + guarded.size(), lines)
                        .release(join, test + 2));
    }

    private static List<Line> withoutLastLabels(List<Line> lines) {
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).is(Control.LABEL)) {
            end--;
        }
        return lines.subList(0, end);
    }
}
