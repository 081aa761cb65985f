package dev.tendigit.formats.internal.reading;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.RowLayout;
import dev.tendigit.formats.internal.rows.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Blocks that make up one program, or one piece of something else, while its model is still open. */
final class CandidateProgram {
    /** The keys that put a constant into a register. */
    private static final Set<Action> STORING = Set.of(Effect.NUMBER, Effect.NEGATE, Effect.ENTER, Effect.STORE);

    final List<Block> blocks = new ArrayList<>();

    /** Its sound instructions, on whichever model reads each block best. */
    private final List<Node> instructions = new ArrayList<>();

    private final List<String> names = new ArrayList<>();
    private final Set<String> labels = new LinkedHashSet<>();
    private final Set<String> targets = new HashSet<>();

    /** Whether it ends as a routine does, and has a fault where its label belongs. */
    private final boolean labelDamaged;

    private int steps;
    private int faults;

    CandidateProgram(Block block, PageContext context) {
        DecodedRows read = Collections.min(
                DecodedRows.onEachModel(List.of(block), context), Comparator.comparingInt(DecodedRows::faults));
        blocks.add(block);
        instructions.addAll(read.lowered());
        for (Node node : instructions) {
            Operation operation = node.operation();
            names.add(operation.name() + operation.number());
            (operation.action() == Control.LABEL ? labels : targets).add(operation.label());
        }
        faults = read.report.faults();
        steps = read.instructions().size() + faults;
        labelDamaged = instructions.size() > 1
                && !isOpenEnded()
                && read.entries.stream()
                        .limit(2)
                        .anyMatch(entry -> entry.steps().isEmpty());
    }

    void append(CandidateProgram next) {
        blocks.addAll(next.blocks);
        instructions.addAll(next.instructions);
        names.addAll(next.names);
        labels.addAll(next.labels);
        targets.addAll(next.targets);
        steps += next.steps;
        faults += next.faults;
    }

    Block first() {
        return blocks.get(0);
    }

    Block last() {
        return blocks.get(blocks.size() - 1);
    }

    Stream<Row> rows() {
        return blocks.stream().flatMap(block -> block.rows().stream());
    }

    int steps() {
        return steps;
    }

    int from() {
        return first().from();
    }

    int end() {
        return last().end();
    }

    boolean hasLabel() {
        return labelDamaged || !labels.isEmpty();
    }

    boolean startsAtLabel() {
        return labelDamaged || (hasLabel() && instructions.get(0).operation().action() == Control.LABEL);
    }

    /** Whether each cell has a line of its own. */
    boolean isStacked(Words words) {
        return first().rows().get(0).spansLines(words);
    }

    /** Whether the next block has the same columns as the last of these, as far as step numbers and bare names go. */
    boolean isLaidOutLike(CandidateProgram next) {
        RowLayout layout = next.first().layout();
        return last().layout().isNumbered() == layout.isNumbered()
                && last().layout().isBare() == layout.isBare();
    }

    boolean hasSameFirstLabelAs(CandidateProgram next) {
        return next.startsAtLabel()
                && labels.stream()
                        .limit(1)
                        .anyMatch(next.labels.stream().limit(1).toList()::contains);
    }

    /** Whether the first label of either stands in the other too. */
    boolean sharesFirstLabelWith(CandidateProgram next) {
        return labels.stream().limit(1).anyMatch(next.labels::contains)
                || next.labels.stream().limit(1).anyMatch(labels::contains);
    }

    boolean sharesLabelWith(CandidateProgram next) {
        return !Collections.disjoint(labels, next.labels);
    }

    /** Whether it jumps to a label that only the other has. */
    boolean needs(CandidateProgram other) {
        return other.labels.stream().anyMatch(label -> targets.contains(label) && !labels.contains(label));
    }

    /** Whether a run could go on past its last step: that is no jump or return, or a test can skip it. */
    boolean isOpenEnded() {
        int last = instructions.size() - 1;
        while (last >= 0 && instructions.get(last).operation().action() == Effect.NOTHING) {
            last--;
        }
        if (last < 0
                || !Set.of(Control.RETURN, Control.GO_TO)
                        .contains(instructions.get(last).operation().action())) {
            return true;
        }
        int after = 0;
        for (int i = last; i > Math.max(0, last - 2); i--) {
            after += instructions.get(i).steps().size();
            Node before = instructions.get(i - 1);
            if (before.flow() instanceof Flow.Skip skip
                    && skip.target() - before.next().address() >= after) {
                return true;
            }
        }
        return false;
    }

    /** Whether it holds only numbers, or numbers and where to store them, as a table does. */
    boolean isData() {
        return instructions.stream()
                        .allMatch(node -> STORING.contains(node.operation().action()))
                && rows().filter(row -> row.keys().matches("[-+]?[\\d.].*")).count() * 2 >= rows().count();
    }

    /** Whether so many of its rows are faulty that it is hardly a listing. */
    boolean isMostlyFaulty() {
        return 2 * faults > instructions.size();
    }

    /** Whether its steps stand in the other's, one after another. Of two that are the same, the later is the quotation. */
    boolean isQuotedFrom(CandidateProgram other) {
        return !names.isEmpty()
                && !labelDamaged
                && (other.names.size() > names.size() || other.from() < from())
                && Collections.indexOfSubList(other.names, names) >= 0;
    }
}
