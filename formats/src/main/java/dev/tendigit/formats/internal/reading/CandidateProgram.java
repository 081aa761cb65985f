package dev.tendigit.formats.internal.reading;

import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.ListingDialect;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Blocks that make up one program, or one piece of something else, while its model is still open. */
final class CandidateProgram {
    private static final Pattern TEST = Pattern.compile("x[<>=!]+[y0]|DSZ|ISZ|TF .*");

    final List<Block> blocks = new ArrayList<>();

    /** The names of its operations, on whichever model reads them best. */
    final List<String> operations = new ArrayList<>();

    private final Set<String> labels = new LinkedHashSet<>();

    /** Whether its model has operations of several steps, and so skips two. */
    private final boolean severalSteps;

    private int steps;

    CandidateProgram(Block block, PageContext context) {
        DecodedRows read = Collections.min(
                DecodedRows.onEachModel(List.of(block), context), Comparator.comparingInt(DecodedRows::faults));
        severalSteps = ListingDialect.of(read.model()).hasLinesOfSeveralSteps();
        blocks.add(block);
        operations.addAll(read.operations());
        operations.stream().filter(name -> name.startsWith("LBL ")).forEach(labels::add);
        steps = read.instructions().size() + read.faults();
    }

    void append(CandidateProgram next) {
        blocks.addAll(next.blocks);
        operations.addAll(next.operations);
        labels.addAll(next.labels);
        steps += next.steps;
    }

    Block first() {
        return blocks.get(0);
    }

    Block last() {
        return blocks.get(blocks.size() - 1);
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
        return !labels.isEmpty();
    }

    boolean startsAtLabel() {
        return hasLabel() && operations.get(0).startsWith("LBL ");
    }

    /** Whether the first row after this word is a label. */
    boolean hasLabelAfter(int word) {
        return blocks.stream()
                .flatMap(block -> block.rows().stream())
                .filter(row -> row.from() > word)
                .findFirst()
                .filter(Row::isLabel)
                .isPresent();
    }

    /** Whether each cell has a line of its own. */
    boolean isStacked(Words words) {
        return first().rows().get(0).spansLines(words);
    }

    /** Whether the next block starts at a label that this has, or has this one's first label. */
    boolean sharesFirstLabelWith(CandidateProgram next) {
        return (next.startsAtLabel() && labels.contains(next.operations.get(0))) || hasFirstLabelIn(next.labels);
    }

    boolean hasFirstLabelIn(Collection<String> names) {
        return hasLabel() && names.contains(labels.iterator().next());
    }

    /** Whether a run could go on past its last step. */
    boolean isOpenEnded() {
        int end = operations.size();
        while (end > 0 && operations.get(end - 1).equals("NOP")) {
            end--;
        }
        return end == 0
                || !operations.get(end - 1).matches("RTN|GTO .*")
                || (end > 1 && TEST.matcher(operations.get(end - 2)).matches())
                || (end > 2
                        && TEST.matcher(operations.get(end - 3)).matches()
                        && operations.get(end - 1).equals("RTN")
                        && severalSteps);
    }

    /** Whether its steps stand in another's, one after the other. */
    boolean isQuotedFrom(CandidateProgram other) {
        return !operations.isEmpty() && Collections.indexOfSubList(other.operations, operations) >= 0;
    }
}
