package dev.tendigit.formats.internal.reading;

import dev.tendigit.formats.internal.reading.Block.Gap;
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
final class ProgramFinder {
    /** With more blocks than this, none is compared with the others. */
    private static final int MOST_COMPARED = 500;

    final List<CandidateProgram> programs = new ArrayList<>();
    final List<CandidateProgram> leftOut = new ArrayList<>();

    private final PageContext context;
    private final Words words;
    private final PendingFaults pending;
    private boolean ended;

    ProgramFinder(List<Block> blocks, PageContext context, PendingFaults pending) {
        this.context = context;
        this.pending = pending;
        words = context.words();
        List<CandidateProgram> candidates = blocks.stream()
                .map(block -> new CandidateProgram(block, context))
                .toList();
        for (CandidateProgram candidate : candidates) {
            ended |= candidate.first().gap() == Gap.END;
            if (candidate.first().layout().isNumbered()) {
                addNumbered(candidate);
            } else if (candidate.hasLabel()
                    && candidate.first().gap() == Gap.PROSE
                    && isQuoted(candidate, candidates)) {
                leftOut.add(candidate);
            } else {
                addUnnumbered(candidate);
            }
        }
        sift();
    }

    private @Nullable CandidateProgram current() {
        return programs.isEmpty() || ended ? null : programs.get(programs.size() - 1);
    }

    private void start(CandidateProgram candidate) {
        programs.add(candidate);
        ended = false;
    }

    private void addNumbered(CandidateProgram candidate) {
        CandidateProgram current = current();
        int number = candidate.first().firstNumber();
        int before = current == null
                ? NumberWords.NONE
                : current.last().rows().stream().mapToInt(Row::number).max().orElseThrow();
        if (current != null
                && current.last().layout().isNumbered()
                && (candidate.first().gap() == Gap.COMMENT
                        || (number > Math.max(1, before) && (number <= before + 10 || current.isOpenEnded())))) {
            current.append(candidate);
        } else if (number <= 1 || (ended && !programs.isEmpty())) {
            start(candidate);
        } else {
            leftOut.add(candidate);
        }
    }

    private void addUnnumbered(CandidateProgram candidate) {
        Block block = candidate.first();
        CandidateProgram current = current();
        boolean alike = current != null
                && !current.last().layout().isNumbered()
                && current.last().layout().isBare() == block.layout().isBare();
        if (current != null
                && alike
                && block.gap() == Gap.COMMENT
                && !(candidate.startsAtLabel() && current.hasFirstLabelIn(candidate.operations.subList(0, 1)))) {
            current.append(candidate);
        } else if (candidate.startsAtLabel()) {
            // A file that declares its model was written to be loaded, so its first steps are no set-up keys.
            if (current != null
                    && alike
                    && (current.hasLabel() || context.headed())
                    && !current.sharesFirstLabelWith(candidate)) {
                current.append(candidate);
            } else {
                start(candidate);
            }
        } else if (isKeyedByHand(candidate)) {
            leftOut.add(candidate);
        } else if (current != null
                && alike
                && current.isOpenEnded()
                && (current.hasLabel()
                        || !candidate.hasLabel()
                        || !block.layout().isBare())) {
            noteIfFar(current, block);
            current.append(candidate);
        } else if (candidate.hasLabel() || current == null || !alike) {
            start(candidate);
        } else {
            leftOut.add(candidate);
        }
    }

    /** An example, or keys in a line such as {@code 5 STO 1}. */
    private boolean isKeyedByHand(CandidateProgram candidate) {
        Block block = candidate.first();
        return block.isExample()
                || (block.layout().isBare()
                        && !candidate.hasLabel()
                        && block.rows().size() > 1
                        && words.line(block.from()) == words.line(block.end() - 1));
    }

    private void noteIfFar(CandidateProgram current, Block block) {
        if (linesBetween(current.end(), block.from()) > 2
                || (block.layout().isBare() && block.rows().size() == 1)) {
            pending.note(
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

    private static boolean isQuoted(CandidateProgram candidate, List<CandidateProgram> others) {
        return others.size() <= MOST_COMPARED
                && others.stream()
                        .anyMatch(other -> !other.equals(candidate)
                                && (other.operations.size() > candidate.operations.size()
                                        || other.from() < candidate.from())
                                && candidate.isQuotedFrom(other));
    }

    private void sift() {
        List<CandidateProgram> all = List.copyOf(programs);
        int longest = all.stream().mapToInt(CandidateProgram::steps).max().orElse(0);
        boolean anySure = all.stream().anyMatch(this::isSurelyProgram);
        boolean anyLabelled = all.stream().anyMatch(candidate -> candidate.hasLabel() && isSurelyProgram(candidate));
        programs.clear();
        for (CandidateProgram candidate : all) {
            boolean card = candidate.first().gap() == Gap.END
                    && !candidate.first().layout().isBare();
            boolean beforeFirstLabel = anyLabelled
                    && !candidate.hasLabel()
                    && !candidate.first().layout().isNumbered();
            boolean aside =
                    !card && ((anySure && !isSurelyProgram(candidate)) || beforeFirstLabel || isQuoted(candidate, all));
            (aside || !(anySure || isAlone(candidate)) ? leftOut : programs).add(candidate);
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
    boolean isSurelyProgram(CandidateProgram candidate) {
        Block block = candidate.first();
        return (candidate.hasLabel() && candidate.operations.size() > 1)
                || (block.layout().isCoded()
                        && candidate.steps() > 1
                        && (block.layout().isNumbered() || block.rows().stream().anyMatch(Row::isProven)))
                || (block.rows().stream().anyMatch(row -> NumberWords.isPadded(row.stepNumber()))
                        && candidate.steps() > 1);
    }

    /** Whether steps that nothing marks as a program are too many, on this page, to be scraps of its prose. */
    private boolean isAlone(CandidateProgram candidate) {
        long prose = proseLines();
        return prose <= 2
                || (!candidate.first().isExample()
                        && (candidate.steps() >= 8
                                || !candidate.isOpenEnded()
                                || (prose <= 4L * candidate.steps() && candidate.steps() > 2)));
    }

    private long proseLines() {
        return IntStream.range(0, words.lines().size())
                .filter(line -> words.kind(line) == LineKind.PROSE)
                .limit(100)
                .count();
    }
}
