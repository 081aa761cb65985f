package dev.tendigit.formats.internal.reading;

import dev.tendigit.formats.internal.reading.Block.Parting;
import dev.tendigit.formats.internal.rows.LineKind;
import dev.tendigit.formats.internal.rows.NumberWords;
import dev.tendigit.formats.internal.rows.PendingFaults;
import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sorts a page's blocks into programs, and pieces that belong to none: set-up keys, quotations and examples. */
final class Contents {
    /** With more blocks than this, none is compared with the others. */
    private static final int MOST_COMPARED = 500;

    final List<CandidateProgram> programs = new ArrayList<>();
    final List<CandidateProgram> leftOut = new ArrayList<>();

    private final PageContext context;
    private final Words words;
    private final PendingFaults doubts;
    private boolean ended;

    Contents(List<Block> blocks, PageContext context, PendingFaults doubts) {
        this.context = context;
        this.doubts = doubts;
        words = context.words();
        List<CandidateProgram> drafts = blocks.stream()
                .map(block -> new CandidateProgram(block, context))
                .toList();
        for (CandidateProgram draft : drafts) {
            ended |= draft.first().parting() == Parting.END;
            if (draft.first().layout().isNumbered()) {
                addNumbered(draft);
            } else if (draft.hasLabel() && draft.first().parting() == Parting.PROSE && isQuoted(draft, drafts)) {
                leftOut.add(draft);
            } else {
                addUnnumbered(draft);
            }
        }
        sift();
    }

    private @Nullable CandidateProgram current() {
        return programs.isEmpty() || ended ? null : programs.get(programs.size() - 1);
    }

    private void start(CandidateProgram draft) {
        programs.add(draft);
        ended = false;
    }

    private void addNumbered(CandidateProgram draft) {
        CandidateProgram current = current();
        int number = draft.first().firstNumber();
        int before = current == null
                ? NumberWords.NONE
                : current.last().rows().stream().mapToInt(Row::number).max().orElseThrow();
        if (current != null
                && current.last().layout().isNumbered()
                && (draft.first().parting() == Parting.COMMENT
                        || (number > Math.max(1, before) && (number <= before + 10 || current.isOpenEnded())))) {
            current.append(draft);
        } else if (number <= 1 || (ended && !programs.isEmpty())) {
            start(draft);
        } else {
            leftOut.add(draft);
        }
    }

    private void addUnnumbered(CandidateProgram draft) {
        Block block = draft.first();
        CandidateProgram current = current();
        boolean alike = current != null
                && !current.last().layout().isNumbered()
                && current.last().layout().isBare() == block.layout().isBare();
        if (current != null
                && alike
                && block.parting() == Parting.COMMENT
                && !(draft.startsAtLabel() && current.hasFirstLabelIn(draft.operations.subList(0, 1)))) {
            current.append(draft);
        } else if (draft.startsAtLabel()) {
            // A file that declares its model was written to be loaded, so its first steps are no set-up keys.
            if (current != null
                    && alike
                    && (current.hasLabel() || context.headed())
                    && !current.sharesFirstLabelWith(draft)) {
                current.append(draft);
            } else {
                start(draft);
            }
        } else if (isKeyedByHand(draft)) {
            leftOut.add(draft);
        } else if (current != null
                && alike
                && current.isOpenEnded()
                && (current.hasLabel() || !draft.hasLabel() || !block.layout().isBare())) {
            noteIfFar(current, block);
            current.append(draft);
        } else if (draft.hasLabel() || current == null || !alike) {
            start(draft);
        } else {
            leftOut.add(draft);
        }
    }

    /** An example, or keys in a line such as {@code 5 STO 1}. */
    private boolean isKeyedByHand(CandidateProgram draft) {
        Block block = draft.first();
        return block.isExample()
                || (block.layout().isBare()
                        && !draft.hasLabel()
                        && block.rows().size() > 1
                        && words.line(block.from()) == words.line(block.end() - 1));
    }

    private void noteIfFar(CandidateProgram current, Block block) {
        if (linesBetween(current.end(), block.from()) > 2
                || (block.layout().isBare() && block.rows().size() == 1)) {
            doubts.note(
                    block.from(),
                    "these steps were taken to carry on those that end on line " + words.lineNumber(current.end() - 1));
        }
    }

    /** How many lines that say something lie between two words. */
    long linesBetween(int end, int from) {
        return IntStream.range(words.line(end - 1) + 1, words.line(from))
                .filter(line -> !words.kind(line).isPassedOver() && words.kind(line) != LineKind.EDGE)
                .limit(10)
                .count();
    }

    private static boolean isQuoted(CandidateProgram draft, List<CandidateProgram> others) {
        return others.size() <= MOST_COMPARED
                && others.stream()
                        .anyMatch(other -> !other.equals(draft)
                                && (other.operations.size() > draft.operations.size() || other.from() < draft.from())
                                && draft.isQuotedFrom(other));
    }

    private void sift() {
        List<CandidateProgram> all = List.copyOf(programs);
        int longest = all.stream().mapToInt(CandidateProgram::steps).max().orElse(0);
        boolean anySure = all.stream().anyMatch(this::isSurelyProgram);
        boolean anyLabelled = all.stream().anyMatch(draft -> draft.hasLabel() && isSurelyProgram(draft));
        programs.clear();
        for (CandidateProgram draft : all) {
            boolean card = draft.first().parting() == Parting.END
                    && !draft.first().layout().isBare();
            boolean beforeFirstLabel =
                    anyLabelled && !draft.hasLabel() && !draft.first().layout().isNumbered();
            boolean aside = !card && ((anySure && !isSurelyProgram(draft)) || beforeFirstLabel || isQuoted(draft, all));
            (aside || !(anySure || isAlone(draft)) ? leftOut : programs).add(draft);
        }
        // What lacks its first steps is refused for that, unless it is only a piece of something longer.
        for (CandidateProgram piece : List.copyOf(leftOut.subList(0, Math.min(leftOut.size(), MOST_COMPARED)))) {
            boolean cutShort = piece.first().layout().isNumbered()
                    && piece.first().firstNumber() > 1
                    && isSurelyProgram(piece)
                    && piece.steps() > (anySure ? longest : 0);
            if (cutShort
                    || (programs.isEmpty() && leftOut.size() == 1 && proseLines() <= (context.headed() ? 10 : 1))) {
                leftOut.remove(piece);
                programs.add(piece);
            }
        }
        programs.sort(Comparator.comparingInt(CandidateProgram::from));
        leftOut.sort(Comparator.comparingInt(CandidateProgram::from));
    }

    /** Whether prose, or instructions for use, could hardly look like it. */
    boolean isSurelyProgram(CandidateProgram draft) {
        Block block = draft.first();
        return (draft.hasLabel() && draft.operations.size() > 1)
                || (block.layout().isCoded()
                        && draft.steps() > 1
                        && (block.layout().isNumbered() || block.rows().stream().anyMatch(Row::isProven)))
                || (block.rows().stream().anyMatch(row -> NumberWords.isPadded(row.label())) && draft.steps() > 1);
    }

    /** Whether steps that nothing marks as a program are too many, on this page, to be scraps of its prose. */
    private boolean isAlone(CandidateProgram draft) {
        long prose = proseLines();
        return prose <= 2
                || (!draft.first().isExample()
                        && (draft.steps() >= 8
                                || !draft.isOpenEnded()
                                || (prose <= 4L * draft.steps() && draft.steps() > 2)));
    }

    private long proseLines() {
        return IntStream.range(0, words.lines().size())
                .filter(line -> words.kind(line) == LineKind.PROSE)
                .limit(100)
                .count();
    }
}
