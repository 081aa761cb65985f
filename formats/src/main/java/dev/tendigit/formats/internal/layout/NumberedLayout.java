package dev.tendigit.formats.internal.layout;

import dev.tendigit.formats.spi.file.Dialect;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows that start with a step number: one a line, run together, or in columns side by side. */
record NumberedLayout(StepNumbers numbers, boolean mayShareLines) implements Layout {
    /** What a step number in sequence adds to a row's weight. */
    private static final int IN_SEQUENCE = 3;

    @Override
    public Reading read(List<Line> page, RowReader reader) {
        List<Line> lines = page;
        if (mayShareLines) {
            lines = new SideBySide(numbers, reader).unfold(new RunTogether(numbers, reader).separate(page));
        }
        List<Line> numbered = lines.stream()
                .filter(line -> line.isEnd() || numbers.of(line) != StepNumbers.NONE)
                .toList();
        Scan scan = new Scan(numbered, reader);
        scan.from(scan.start());
        scan.refuseHiddenColumn();
        return scan.reading;
    }

    /** Walks the numbered lines, and decides of each whether it is the next step, a fault, or prose. */
    private final class Scan {
        private final List<Line> lines;
        private final RowReader reader;
        private final Reading reading;
        private int lastNumber;
        private int lastSteps = 1;
        private int lastLine;
        private int widestSpacing = 1;

        /** Whether a line of several steps takes up as many numbers. Unknown until there is such a line. */
        private @Nullable Boolean countsSteps;

        Scan(List<Line> lines, RowReader reader) {
            this.lines = lines;
            this.reader = reader;
            reading = new Reading(reader);
        }

        /** Step 1, unless an unmistakable row comes first. */
        int start() {
            int firstFirm = lines.size();
            for (int i = 0; i < lines.size(); i++) {
                Line line = lines.get(i);
                Row row = line.isEnd() ? null : row(line);
                boolean firm = row != null && row.isFirm();
                if (numbers.of(line) == 1
                        ? firm || isPadded(line) || isContinued(i)
                        : firm && isUnmistakable(line, row)) {
                    return i;
                }
                firstFirm = firm && isContinued(i) ? Math.min(firstFirm, i) : firstFirm;
            }
            return firstFirm;
        }

        void from(int start) {
            boolean ended = false;
            for (int i = start; i < lines.size() && !reading.isOverfull(); i++) {
                Line line = lines.get(i);
                Row row = line.isEnd() ? null : row(line);
                if (line.isEnd() || (ended && !isUnmistakable(line, row))) {
                    ended = true;
                } else if (i == start || isStep(i, row)) {
                    take(line, row, i == start);
                }
            }
        }

        /** Where a second column could not be unfolded, its steps must not pass for the comments of the first. */
        void refuseHiddenColumn() {
            List<Reading.Entry> rows = reading.entries();
            boolean hidden = rows.size() > 1
                    && IntStream.range(0, 2).allMatch(i -> {
                        List<Line.Token> rest =
                                rows.get(i).line().wordsFrom(rows.get(i).row().end(), false);
                        return rest.size() > 1 && numbers.of(rest.get(0)) == lastNumber + 1 + i;
                    });
            if (hidden) {
                Line top = rows.get(0).line();
                reading.complain(
                        top, () -> reader.whyUnreadable(top, rows.get(0).row().end() + 1));
            }
        }

        private boolean isStep(int index, @Nullable Row row) {
            Line line = lines.get(index);
            boolean adjacent = line.number() - lastLine <= widestSpacing;
            if (isUnmistakable(line, row)) {
                return true;
            }
            if (isNext(numbers.of(line))) {
                return adjacent || isPadded(line) || (row != null && row.isFirm()) || isContinued(index);
            }
            boolean firm = row != null && row.isFirm();
            if (numbers.of(line) > lastNumber) {
                return firm || (adjacent && (row != null || isPadded(line))) || (row != null && isContinued(index));
            }
            return firm && (adjacent || isContinued(index));
        }

        private void take(Line line, @Nullable Row row, boolean first) {
            int number = numbers.of(line);
            boolean inSequence = first ? number <= 1 : isNext(number);
            if (!inSequence) {
                int before = lastNumber;
                reading.complain(
                        line,
                        () -> first
                                ? "a gap in the step numbers: the listing starts at step " + number
                                : number > before
                                        ? "a gap in the step numbers: step " + number + " follows step " + before
                                        : "the step numbers are out of order: step " + number + " follows step "
                                                + before);
            } else if (lastSteps > 1 && countsSteps == null) {
                countsSteps = number != lastNumber + 1;
            }
            if (row == null) {
                reading.complain(line, () -> reader.whyUnreadable(line, 1));
                reading.credit(inSequence ? 1 : 0);
            } else {
                // Of two models that can read it, the one whose steps match the numbers is the likelier.
                int surplus = lastSteps > 1 && Boolean.FALSE.equals(countsSteps) ? 1 : 0;
                reading.add(
                        line,
                        row,
                        inSequence ? row.evidence().weight + IN_SEQUENCE - surplus : row.evidence().weight / 4);
            }
            widestSpacing = first ? 1 : Math.max(widestSpacing, Math.min(2, line.number() - lastLine));
            lastNumber = number;
            lastSteps = row == null ? 1 : row.steps().size();
            lastLine = line.number();
        }

        private boolean isNext(int number) {
            return (number == lastNumber + 1 && !(lastSteps > 1 && Boolean.TRUE.equals(countsSteps)))
                    || (number == lastNumber + lastSteps && !Boolean.FALSE.equals(countsSteps));
        }

        /** Whether the next numbered line is a row that follows on from this one. */
        private boolean isContinued(int index) {
            if (index + 1 == lines.size() || lines.get(index + 1).isEnd()) {
                return false;
            }
            Row next = reader.read(lines.get(index + 1), 1, null);
            return numbers.of(lines.get(index + 1)) == numbers.of(lines.get(index)) + 1
                    && next != null
                    && (next.isFirm() || next.problem() == null);
        }

        private boolean isUnmistakable(Line line, @Nullable Row row) {
            return row != null && (row.evidence() == Row.Evidence.AGREED || isPadded(line));
        }

        private boolean isPadded(Line line) {
            return StepNumbers.isPadded(line.tokens().get(0));
        }

        private @Nullable Row row(Line line) {
            Row row = reader.read(line, 1, reading.lastStep());
            return row != null
                            && (row.steps().size() == 1
                                    || Dialect.of(reader.model()).hasLinesOfSeveralSteps())
                    ? row
                    : null;
        }
    }
}
