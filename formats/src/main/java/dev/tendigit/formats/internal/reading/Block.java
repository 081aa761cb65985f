package dev.tendigit.formats.internal.reading;

import dev.tendigit.formats.internal.page.PageLine;
import dev.tendigit.formats.internal.rows.LineKind;
import dev.tendigit.formats.internal.rows.NumberWords;
import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.RowLayout;
import dev.tendigit.formats.internal.rows.RowRun;
import dev.tendigit.formats.internal.rows.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rows with no prose or heading between them.
 *
 * @param sharesLines whether its rows stand side by side, or are run together
 */
record Block(RowLayout layout, List<Row> rows, boolean sharesLines, Gap gap) {
    /** What the keys of a worked example, or the entries of a register table, are made of. */
    private static final Pattern EXAMPLE =
            Pattern.compile("(?i)(?:[-\\d.e]*\\d\\.?|\\.|(?:f )?[A-E]|ENT(?:ER)?\\W?|CHS|EEX|R/S|GSB ?\\d),?");

    /** What stands between a block and the one before it. */
    enum Gap {
        /** What may be just a comment, where rows run together or each cell has a line. */
        COMMENT,
        PROSE,
        /** {@code END}, or a card's heading. */
        END
    }

    /** The blocks of a page's runs, in order. */
    static List<Block> of(List<RowRun> runs, Words words) {
        List<Block> blocks = new ArrayList<>();
        int reached = -1;
        for (RowRun run : runs) {
            boolean shared = run.sharesLines(words);
            List<Row> rows = new ArrayList<>();
            for (int i = 0; i < run.rows().size(); i++) {
                Row row = run.rows().get(i);
                Gap gap = gapBefore(run, i, reached, shared, words);
                if (i == 0 || gap != null) {
                    rows = new ArrayList<>();
                    blocks.add(new Block(
                            run.layout(),
                            rows,
                            shared,
                            gap == null || (i == 0 && gap == Gap.COMMENT) ? Gap.PROSE : gap));
                }
                rows.add(row);
                reached = Math.max(reached, row.end() - 1);
            }
        }
        blocks.removeIf(block -> block.isLegend(words));
        return blocks;
    }

    private static @Nullable Gap gapBefore(RowRun run, int index, int reached, boolean shared, Words words) {
        Row row = run.rows().get(index);
        int top = reached < 0 ? -1 : words.line(reached);
        int bottom = words.line(row.from());
        int indent = words.indent(row.from());
        int prose = 0;
        for (int line = top + 1; line < bottom; line++) {
            LineKind kind = words.kind(line);
            if (kind == LineKind.END) {
                return Gap.END;
            }
            boolean wrappedComment =
                    !words.isEmpty(line) && line == top + 1 && words.indent(words.first(line)) > indent + 8;
            prose += kind.isPassedOver() || wrappedComment
                    ? 0
                    : kind == LineKind.EDGE || words.lineAt(line).kind() == PageLine.Kind.HEADING ? 3 : 1;
        }
        // A comment may fill a line where rows share lines or each cell has one. Only a heading is set off by empty
        // ones.
        long empty = IntStream.range(top + 1, bottom)
                .filter(line -> words.kind(line) == LineKind.BLANK)
                .count();
        boolean heading = prose > 0 && (shared ? empty > 0 : empty > run.spacing());
        boolean loose = shared || words.line(row.end() - 1) != bottom;
        if (heading
                || prose > (loose && !run.layout().isBare() ? 2 : 0)
                || (index > 0 && startsAfresh(run, index, bottom - top, words))) {
            return Gap.PROSE;
        }
        return prose > 0 || (loose && reached < row.from() && words.hasProse(reached + 1, row.from()))
                ? Gap.COMMENT
                : null;
    }

    /** Step 1 starts another program, even with nothing before it. So does an example after a listing's end. */
    private static boolean startsAfresh(RowRun run, int index, int distance, Words words) {
        List<Row> rows = run.rows();
        Row row = rows.get(index);
        Row above = rows.get(index - 1);
        if (run.layout().isNumbered()) {
            boolean slip = index + 1 < rows.size() && rows.get(index + 1).number() == above.number() + 2;
            return row.number() != NumberWords.NONE
                    && row.number() <= 1
                    && above.number() > row.number()
                    && !slip
                    && (distance > run.spacing()
                            || (index + 1 < rows.size()
                                    && row.isFollowedBy(rows.get(index + 1).number(), words.lexicon())));
        }
        return run.layout().isBare()
                && distance > run.spacing()
                && above.keys().matches("(?i)(?:g )?RTN")
                && isExample(rows.subList(index, Math.min(rows.size(), index + 20)));
    }

    private static boolean isExample(List<Row> rows) {
        return rows.stream()
                .allMatch(row ->
                        EXAMPLE.matcher(row.keys().replaceAll("[\\[\\]]", "")).matches());
    }

    /** Whether it is a numbered list in prose, such as "1 - speed", that stands close to a listing. */
    private boolean isLegend(Words words) {
        return layout.isNumbered()
                && firstNumber() <= 1
                && rows.stream()
                        .allMatch(row -> !NumberWords.isPadded(row.stepNumber())
                                && (row.evidence() == Row.Evidence.LOOSE || row.evidence() == Row.Evidence.DAMAGED)
                                && !row.isUnmistakable(words.lexicon()));
    }

    /** Whether it has only such keys as a user presses to run a program. */
    boolean isExample() {
        return !layout.isCoded()
                && rows.stream().noneMatch(row -> NumberWords.isPadded(row.stepNumber()))
                && isExample(rows.subList(startsFromTop() ? 1 : 0, rows.size()));
    }

    /** RTN R/S is how a user runs a program that has no label. */
    private boolean startsFromTop() {
        return rows.size() > 1
                && rows.get(0).keys().equals("RTN")
                && rows.get(1).keys().equals("R/S");
    }

    /** The index of its first word. */
    int from() {
        return rows.stream().mapToInt(Row::from).min().orElseThrow();
    }

    /** The index after its last word. */
    int end() {
        return rows.stream().mapToInt(Row::end).max().orElseThrow();
    }

    /** The number of its first step, going by the first that can be read. */
    int firstNumber() {
        return IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).number() != NumberWords.NONE)
                .map(i -> rows.get(i).number() - i)
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }

    Row last() {
        return rows.get(rows.size() - 1);
    }
}
