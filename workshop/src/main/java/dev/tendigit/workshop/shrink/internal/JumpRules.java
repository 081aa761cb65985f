package dev.tendigit.workshop.shrink.internal;

import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Saves steps on the way from one place to another. */
final class JumpRules {
    private JumpRules() {}

    static Stream<Edit> unreached(ProgramAnalysis analysis) {
        return analysis.indices()
                .filter(from -> isDead(analysis, from) && (from == 0 || !isDead(analysis, from - 1)))
                .map(from -> {
                    int to = from;
                    while (to < analysis.size() && isDead(analysis, to)) {
                        to++;
                    }
                    return new Edit(analysis, "unreachable steps", "no way leads there from any entry")
                            .delete(from, to);
                });
    }

    /** A label that is jumped to is alive even if it is never executed, as where a jump lands after its label. */
    private static boolean isDead(ProgramAnalysis analysis, int index) {
        return !analysis.isReached(index)
                && !(analysis.is(index, Control.LABEL)
                        && (!analysis.isInnerLabel(index)
                                || analysis.uses(index).stream().anyMatch(analysis::isReached)));
    }

    static Stream<Edit> unusedLabels(ProgramAnalysis analysis) {
        return analysis.indices()
                .filter(label ->
                        analysis.isInnerLabel(label) && analysis.uses(label).isEmpty())
                .map(label ->
                        new Edit(analysis, "unused label", "nothing goes to it, and it is no entry").delete(label));
    }

    static Stream<Edit> needlessJumps(ProgramAnalysis analysis) {
        String reason = "the program gets there anyway";
        return analysis.all(Control.GO_TO)
                .filter(jump -> analysis.target(jump) > jump
                        && analysis.lines(jump + 1, analysis.target(jump)).stream()
                                .allMatch(line -> line.is(Control.LABEL)))
                .map(jump -> new Edit(analysis, "needless jump", reason).delete(jump));
    }

    static Stream<Edit> tailCalls(ProgramAnalysis analysis) {
        return analysis.all(Control.GO_SUB)
                .filter(call ->
                        analysis.is(call + 1, Control.RETURN) && analysis.target(call) != ProgramAnalysis.NOWHERE)
                .map(call -> new Edit(
                                analysis,
                                "call before a return",
                                analysis.target(call) == call + 2
                                        ? "the subroutine comes next, and its return serves for both"
                                        : "after a jump, the subroutine's return serves for both")
                        .replace(
                                call,
                                call + 2,
                                analysis.target(call) == call + 2 ? List.of() : List.of(analysis.jumpTo(call))));
    }

    /** A label that leads straight to a return, a jump or another label. */
    static Stream<Edit> detours(ProgramAnalysis analysis) {
        return analysis.indices()
                .filter(label -> analysis.is(label, Control.LABEL))
                .flatMap(label -> {
                    int beside = analysis.is(label - 1, Control.LABEL) ? label - 1 : label + 1;
                    boolean leads = analysis.is(beside, Control.LABEL)
                            || analysis.is(beside, Control.GO_TO)
                            || analysis.is(beside, Control.RETURN);
                    if (!leads || analysis.uses(label).isEmpty()) {
                        return Stream.empty();
                    }
                    Edit edit = new Edit(analysis, "detour", "each jump goes straight to where it would have ended up");
                    for (int use : analysis.uses(label)) {
                        Optional<List<ProgramLine>> direct = direct(analysis, use, analysis.line(beside));
                        if (direct.isEmpty()) {
                            return Stream.empty();
                        }
                        edit.replace(use, use + 1, direct.get());
                    }
                    return Stream.of(analysis.isInnerLabel(label) ? edit.delete(label) : edit);
                });
    }

    private static Optional<List<ProgramLine>> direct(ProgramAnalysis analysis, int use, ProgramLine goal) {
        Control action = (Control) analysis.line(use).operation().action();
        Optional<ProgramLine> direct = goal.is(Control.RETURN)
                ? Optional.of(analysis.catalog.doing(Control.RETURN)).filter(back -> action == Control.GO_TO)
                : analysis.catalog.labelled(action, goal.operation().label());
        boolean guarded = analysis.isSkippable(use)
                && analysis.line(use).size() == analysis.catalog.rewriteRules().skippedSteps();
        return direct.map(List::of).flatMap(lines -> guarded ? analysis.catalog.asSkipped(lines) : Optional.of(lines));
    }

    /** A test whose jump passes over no more than a skip does, perhaps by way of a second jump. */
    static Stream<Edit> invertedTests(ProgramAnalysis analysis) {
        return analysis.indices()
                .filter(test -> analysis.line(test).operation().isTest()
                        && analysis.is(test + 1, Control.GO_TO)
                        && analysis.target(test + 1) > test + 2)
                .flatMap(test -> Stream.concat(skipInstead(analysis, test), invert(analysis, test)));
    }

    private static Stream<Edit> invert(ProgramAnalysis analysis, int test) {
        int label = analysis.target(test + 1);
        Optional<ProgramLine> opposite =
                analysis.catalog.opposite(analysis.line(test).operation());
        Optional<List<ProgramLine>> guarded =
                analysis.catalog.asSkipped(withoutLastLabels(analysis.lines(test + 2, label)));
        if (opposite.isEmpty() || guarded.isEmpty()) {
            return Stream.empty();
        }
        List<ProgramLine> lines = new ArrayList<>(guarded.get());
        lines.add(0, opposite.get());
        int end = test + 2 + withoutLastLabels(analysis.lines(test + 2, label)).size();
        return Stream.of(new Edit(analysis, "inverted test", "the opposite test skips what the jump passed over")
                .replace(test, end, lines)
                .deleteIfUnused(label, test + 1));
    }

    private static Stream<Edit> skipInstead(ProgramAnalysis analysis, int test) {
        int label = analysis.target(test + 1);
        int join = analysis.is(test + 2, Control.GO_TO) ? analysis.target(test + 2) : ProgramAnalysis.NOWHERE;
        if (label != test + 3 || join <= label || !analysis.servesOnly(label, test + 1)) {
            return Stream.empty();
        }
        List<ProgramLine> guarded = withoutLastLabels(analysis.lines(label + 1, join));
        return analysis.catalog.asSkipped(guarded).stream()
                .map(lines -> new Edit(
                                analysis, "needless jump", "the test itself skips what the second jump passed over")
                        .replace(test + 1, label + 1 + guarded.size(), lines)
                        .deleteIfUnused(join, test + 2));
    }

    private static List<ProgramLine> withoutLastLabels(List<ProgramLine> lines) {
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).is(Control.LABEL)) {
            end--;
        }
        return lines.subList(0, end);
    }
}
