package dev.tendigit.workshop.shrink.internal;

import dev.tendigit.core.spi.program.Step;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A proposed change to the lines of a program. Indices always count the lines as they were. */
final class Edit {
    /** Puts lines in the place of those from one up to another, which may be none. */
    private record Change(int from, int to, List<ProgramLine> lines) {}

    private final ProgramAnalysis analysis;
    private final String rule;
    private final String reason;
    private final List<Change> changes = new ArrayList<>();

    Edit(ProgramAnalysis analysis, String rule, String reason) {
        this.analysis = analysis;
        this.rule = rule;
        this.reason = reason;
    }

    Edit replace(int from, int to, List<ProgramLine> lines) {
        changes.add(new Change(from, to, List.copyOf(lines)));
        return this;
    }

    Edit replace(int index, ProgramLine line) {
        return replace(index, index + 1, List.of(line));
    }

    Edit insert(int before, List<ProgramLine> lines) {
        return replace(before, before, lines);
    }

    Edit delete(int from, int to) {
        return replace(from, to, List.of());
    }

    Edit delete(int index) {
        return delete(index, index + 1);
    }

    /** Deletes a label too, if nothing but that jump or call needed it. */
    Edit deleteIfUnused(int label, int use) {
        return analysis.servesOnly(label, use) ? delete(label) : this;
    }

    int saving() {
        return changes.stream()
                .mapToInt(change -> ProgramLine.sizeOf(removed(change)) - ProgramLine.sizeOf(change.lines()))
                .sum();
    }

    private List<ProgramLine> removed(Change change) {
        return analysis.lines(change.from(), change.to());
    }

    private List<Change> inOrder() {
        return changes.stream()
                .sorted(Comparator.comparingInt(Change::from).thenComparingInt(Change::to))
                .toList();
    }

    /** The changed program, unless changes overlap. The comments of lines that go pass to whatever takes their place. */
    Optional<DecodedProgram> result() {
        Set<ProgramLine> moved = Collections.newSetFromMap(new IdentityHashMap<>());
        changes.forEach(change -> moved.addAll(change.lines()));
        List<ProgramLine> lines = new ArrayList<>();
        List<Step> deleted = new ArrayList<>();
        int next = 0;
        for (Change change : inOrder()) {
            if (change.from() < next) {
                return Optional.empty();
            }
            analysis.lines(next, change.from()).forEach(line -> add(line, lines, deleted));
            removed(change).stream()
                    .filter(line -> !moved.contains(line))
                    .forEach(line -> deleted.addAll(line.steps()));
            int origin =
                    analysis.line(Math.min(change.from(), analysis.size() - 1)).origin();
            change.lines().forEach(line -> add(line.origin() == 0 ? line.from(origin) : line, lines, deleted));
            next = change.to();
        }
        analysis.lines(next, analysis.size()).forEach(line -> add(line, lines, deleted));
        List<String> closing = new ArrayList<>();
        deleted.forEach(step -> closing.addAll(step.allComments()));
        closing.addAll(analysis.decoded.closingRemarks());
        // A label that takes no step saves nothing by going, so no rule would remove it.
        Set<String> used = lines.stream()
                .filter(line -> line.operation().isJump())
                .map(line -> line.operation().label())
                .collect(Collectors.toSet());
        lines.removeIf(
                line -> line.size() == 0 && !used.contains(line.operation().label()) && !analysis.isEntry(line));
        return DecodedProgram.assemble(analysis.catalog, lines, closing, analysis.decoded.names());
    }

    private static void add(ProgramLine line, List<ProgramLine> lines, List<Step> deleted) {
        if (deleted.isEmpty() || line.size() == 0) {
            lines.add(line);
        } else {
            lines.add(line.inheriting(deleted));
            deleted.clear();
        }
    }

    /** The edit as it is told to the user. Changes that lie apart are parted by an ellipsis. */
    Saving describe(int steps) {
        List<Change> all = inOrder();
        int first = all.stream()
                .filter(change -> change.to() > change.from())
                .findFirst()
                .orElseThrow()
                .from();
        return new Saving(rule, analysis.line(first).origin(), text(all, true), text(all, false), steps, reason);
    }

    private String text(List<Change> all, boolean before) {
        StringJoiner text = new StringJoiner(" ");
        boolean gap = false;
        int end = 0;
        for (Change change : all) {
            List<ProgramLine> lines = before ? removed(change) : change.lines();
            gap |= change.from() > end;
            if (!lines.isEmpty()) {
                text.add((gap && text.length() > 0 ? "… " : "")
                        + lines.stream()
                                .map(line -> analysis.decoded.names().spell(line.operation()))
                                .collect(Collectors.joining(" ")));
                gap = false;
            }
            end = change.to();
        }
        return text.toString();
    }
}
