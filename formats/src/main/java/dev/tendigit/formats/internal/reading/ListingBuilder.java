package dev.tendigit.formats.internal.reading;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.internal.listing.HeaderLines;
import dev.tendigit.formats.internal.page.PageLine;
import dev.tendigit.formats.internal.rows.LineKind;
import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts a program's steps and their comments together as a listing. */
record ListingBuilder(DecodedRows steps, PageContext context, HeaderLines header) {
    /** A listing of nothing but header lines and comments. */
    static Listing withoutSteps(MachineModel model, Words words, HeaderLines header) {
        List<String> notes = words.lines().stream()
                .filter(PageLine::isComment)
                .map(ListingBuilder::remark)
                .toList();
        return Listing.of(model, List.of()).with(header.heading(notes)).with(header.preset());
    }

    /** Comments go with the step below them. Prose is kept too where it stands among the steps, or in our own files. */
    Listing listing(int top, int bottom) {
        Words words = context.words();
        NavigableSet<Integer> starts = new TreeSet<>();
        BitSet rows = new BitSet();
        for (DecodedRows.Entry entry : steps.entries) {
            starts.add(entry.row().from());
            rows.set(words.line(entry.row().from()), words.line(entry.row().end() - 1) + 1);
        }
        int first = rows.nextSetBit(0);
        Deque<Integer> remarks = IntStream.range(top, bottom)
                .filter(line -> !rows.get(line)
                        && switch (words.kind(line)) {
                            case COMMENT -> true;
                            case PROSE, LEGEND, OTHER ->
                                header.model() != null || (line > first && line < rows.length());
                            case END -> words.lineAt(line).isComment();
                            case BLANK, HEADS, EDGE -> false;
                        })
                .boxed()
                .collect(Collectors.toCollection(ArrayDeque::new));
        BitSet kept = (BitSet) rows.clone();
        remarks.forEach(kept::set);
        if (IntStream.range(0, words.lines().size()).anyMatch(line -> !kept.get(line) && holdsText(line))
                || words.hasProse(words.first(first), starts.first())) {
            context.source().report().passOver();
        }
        int attached = first;
        for (Iterator<Integer> above = remarks.descendingIterator(); above.hasNext(); ) {
            attached -= above.next() == attached - 1 ? 1 : 0;
        }
        List<String> notes = takeAbove(attached, remarks);
        List<Step> all = new ArrayList<>();
        for (DecodedRows.Entry entry : steps.entries) {
            Row row = entry.row();
            all.addAll(Step.ofLine(
                    words.lineNumber(row.from()),
                    entry.steps(),
                    comment(row, starts),
                    takeAbove(words.line(row.from()), remarks)));
        }
        return new Listing(
                steps.model(),
                header.heading(notes),
                all,
                takeAbove(Integer.MAX_VALUE, remarks),
                header.preset(),
                List.of(),
                header.names());
    }

    private boolean holdsText(int line) {
        LineKind kind = context.words().kind(line);
        return kind != LineKind.BLANK && kind != LineKind.HEADS && kind != LineKind.EDGE;
    }

    private String comment(Row row, NavigableSet<Integer> starts) {
        Words words = context.words();
        int lineEnd = words.lineEnd(row.end() - 1);
        int end = Math.min(lineEnd, requireNonNullElse(starts.ceiling(row.end()), lineEnd));
        String known = end == lineEnd ? words.lineAt(words.line(end - 1)).comment() : null;
        String written =
                words.written(row.end(), end).replaceFirst("^(?:[;#]|//)", "").replaceFirst("[\\s|]+$", "");
        return (written + " " + requireNonNullElse(known, "")).strip();
    }

    private List<String> takeAbove(int line, Deque<Integer> remarks) {
        List<String> taken = new ArrayList<>();
        while (!remarks.isEmpty() && remarks.getFirst() < line) {
            taken.add(remark(context.words().lineAt(remarks.removeFirst())));
        }
        return taken;
    }

    private static String remark(PageLine line) {
        return line.text().strip().replaceFirst("^(?:[;#]|//) ?", "") + requireNonNullElse(line.comment(), "");
    }
}
