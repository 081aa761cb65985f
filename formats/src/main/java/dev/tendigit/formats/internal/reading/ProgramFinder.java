package dev.tendigit.formats.internal.reading;

import dev.tendigit.formats.internal.reading.Block.Gap;
import dev.tendigit.formats.internal.rows.LineKind;
import dev.tendigit.formats.internal.rows.NumberWords;
import dev.tendigit.formats.internal.rows.PendingFaults;
import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.RowLayout;
import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.FilePart;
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
    private final long proseLines;
    private boolean ended;

    ProgramFinder(List<Block> blocks, PageContext context, PendingFaults pending) {
        this.context = context;
        this.pending = pending;
        words = context.words();
        proseLines = IntStream.range(0, words.lines().size())
                .filter(line -> words.kind(line) == LineKind.PROSE)
                .limit(100)
                .count();
        List<CandidateProgram> candidates = blocks.stream()
                .map(block -> new CandidateProgram(block, context))
                .toList();
        if (isChosenExactly(candidates)) {
            joinAll(candidates);
            return;
        }
        for (CandidateProgram candidate : candidates) {
            ended |= candidate.first().gap() == Gap.END;
            CandidateProgram current = programs.isEmpty() || ended ? null : programs.get(programs.size() - 1);
            CandidateProgram alike = current != null && current.isLaidOutLike(candidate) ? current : null;
            if (candidate.first().layout().isNumbered()) {
                addNumbered(candidate, current);
            } else if (candidate.hasLabel()
                    && candidate.first().gap() == Gap.PROSE
                    && isQuoted(candidate, candidates)) {
                leftOut.add(candidate);
            } else if (alike != null && continues(alike, candidate)) {
                alike.append(candidate);
            } else if (!candidate.startsAtLabel()
                    && (isKeyedByHand(candidate) || (alike != null && !candidate.hasLabel()))) {
                leftOut.add(candidate);
            } else {
                start(candidate);
            }
        }
        setScrapsAside();
    }

    /** The user has the last word by choosing lines that start and end with steps, as in {@code page.txt#12-40}. */
    private boolean isChosenExactly(List<CandidateProgram> candidates) {
        FilePart part = context.source().part();
        return !candidates.isEmpty()
                && words.lineNumber(candidates.get(0).from()) == part.firstLine()
                && words.lineNumber(candidates.get(candidates.size() - 1).end() - 1) == part.lastLine();
    }

    private void joinAll(List<CandidateProgram> candidates) {
        CandidateProgram program = candidates.get(0);
        start(program);
        for (CandidateProgram next : candidates.subList(1, candidates.size())) {
            boolean amidOthers = !program.isLaidOutLike(next)
                    && next.end() < candidates.get(candidates.size() - 1).end();
            if (amidOthers) {
                leftOut.add(next);
            } else {
                noteJoin(program, next, next.first().gap() != Gap.COMMENT && program.sharesLabelWith(next));
                program.append(next);
            }
        }
    }

    private void start(CandidateProgram candidate) {
        programs.add(candidate);
        ended = false;
    }

    /** "26 RCL 1" carries on from step 25, "01 LBL 2" starts a program, and "12 RCL 2" in a reply is a quotation. */
    private void addNumbered(CandidateProgram candidate, @Nullable CandidateProgram current) {
        int number = candidate.first().firstNumber();
        if (current != null && current.last().layout().isNumbered()) {
            int before =
                    current.last().rows().stream().mapToInt(Row::number).max().orElseThrow();
            if (candidate.first().gap() == Gap.COMMENT
                    || (number > Math.max(1, before) && (number <= before + 10 || current.isOpenEnded()))) {
                // After step 03, "4 STO 1" may as well be set-up keys.
                Row first = candidate.first().rows().get(0);
                noteJoin(
                        current,
                        candidate,
                        first.number() == before + 1 && !current.last().last().isNumberedLike(first));
                current.append(candidate);
                return;
            }
        }
        if (number <= 1 || (ended && !programs.isEmpty())) {
            start(candidate);
        } else {
            leftOut.add(candidate);
        }
    }

    /** Whether a block with no step numbers belongs to the program before it. A doubtful join is noted. */
    private boolean continues(CandidateProgram program, CandidateProgram next) {
        Block block = next.first();
        if (block.gap() == Gap.COMMENT && !program.hasSameFirstLabelAs(next)) {
            return true;
        }
        boolean tied = program.needs(next) || next.needs(program);
        // Two programs may each have a "LBL 0". Joined, the one would jump into the other.
        boolean clash = program.sharesLabelWith(next);
        if (clash && (program.sharesFirstLabelWith(next) || !(tied || context.headed()))) {
            return false;
        }
        boolean far = linesBetween(program.end(), block.from()) > 2;
        boolean bare = block.layout().isBare();
        // Steps above the first label are set-up keys, unless the file declares its model and so was written to be
        // loaded.
        boolean joins = next.startsAtLabel()
                ? program.hasLabel() || context.headed()
                : program.isOpenEnded() && !isKeyedByHand(next) && (program.hasLabel() || !next.hasLabel() || !bare);
        boolean doubtful = next.startsAtLabel()
                ? far && !tied
                : far || (bare && block.rows().size() == 1);
        noteJoin(program, next, joins && (clash || doubtful));
        return joins;
    }

    private void noteJoin(CandidateProgram program, CandidateProgram next, boolean doubtful) {
        if (doubtful) {
            pending.note(
                    next.from(),
                    "these steps were taken to carry on those that end on line " + words.lineNumber(program.end() - 1)
                            + (program.sharesLabelWith(next) ? ", although they repeat a label; " : "; ")
                            + context.nameOf(next.from(), next.end()) + " loads them alone");
        }
    }

    /** A worked example, or keys in one line such as "5 STO 1". */
    private boolean isKeyedByHand(CandidateProgram candidate) {
        Block block = candidate.first();
        boolean oneLine = block.rows().size() > 1 && words.line(block.from()) == words.line(block.end() - 1);
        return block.isExample() || (block.layout().isBare() && !candidate.hasLabel() && oneLine);
    }

    /** How many lines that say something lie between two words. */
    long linesBetween(int end, int from) {
        return IntStream.range(words.line(end - 1) + 1, words.line(from))
                .filter(line -> !words.kind(line).isPassedOver() && words.kind(line) != LineKind.EDGE)
                .limit(10)
                .count();
    }

    private static boolean isQuoted(CandidateProgram candidate, List<CandidateProgram> others) {
        return others.size() <= MOST_COMPARED && others.stream().anyMatch(candidate::isQuotedFrom);
    }

    /** Beside a sure program, whatever is less sure is left out, unless a card's heading stands above it. */
    private void setScrapsAside() {
        List<CandidateProgram> all = List.copyOf(programs);
        int longest = all.stream().mapToInt(CandidateProgram::steps).max().orElse(0);
        boolean anySure = all.stream().anyMatch(ProgramFinder::isSurelyProgram);
        boolean anyLabelled = all.stream().anyMatch(candidate -> candidate.hasLabel() && isSurelyProgram(candidate));
        programs.clear();
        for (CandidateProgram candidate : all) {
            RowLayout layout = candidate.first().layout();
            boolean card = candidate.first().gap() == Gap.END && !layout.isBare();
            boolean setUp = anyLabelled && !candidate.hasLabel() && !layout.isNumbered();
            boolean scrap = !card && ((anySure && !isSurelyProgram(candidate)) || setUp || isQuoted(candidate, all));
            (scrap || !(anySure || standsAlone(candidate)) ? leftOut : programs).add(candidate);
        }
        for (CandidateProgram piece : List.copyOf(leftOut.subList(0, Math.min(leftOut.size(), MOST_COMPARED)))) {
            // A listing that starts at "05 RCL 1" is refused for that, unless it is only a piece of something longer.
            boolean lacksStart = piece.first().layout().isNumbered()
                    && piece.first().firstNumber() > 1
                    && isSurelyProgram(piece)
                    && piece.steps() > (anySure ? longest : 0);
            boolean wholeFile = programs.isEmpty()
                    && leftOut.size() == 1
                    && proseLines <= (context.headed() ? 10 : 1)
                    && !isTable(piece);
            if (lacksStart || wholeFile) {
                leftOut.remove(piece);
                programs.add(piece);
            }
        }
        programs.sort(Comparator.comparingInt(CandidateProgram::from));
        leftOut.sort(Comparator.comparingInt(CandidateProgram::from));
    }

    /** Whether prose or a table could hardly look like it: it has a label, keycodes, or step numbers such as "01". */
    static boolean isSurelyProgram(CandidateProgram candidate) {
        Block block = candidate.first();
        boolean coded = block.rows().stream().anyMatch(Row::isProven);
        boolean numbered = (block.layout().isCoded() && block.layout().isNumbered())
                || block.rows().stream().anyMatch(row -> NumberWords.isPadded(row.stepNumber()));
        boolean labelled = candidate.hasLabel() && (block.rows().size() > 1 || candidate.blocks.size() > 1);
        return labelled || (candidate.steps() > 1 && (coded || (numbered && !candidate.isData())));
    }

    /** Whether steps that nothing marks as a program are too many, on this page, to be scraps of its prose. */
    private boolean standsAlone(CandidateProgram candidate) {
        int steps = candidate.steps();
        boolean substantial = steps >= 8 || !candidate.isOpenEnded() || (steps > 2 && proseLines <= 4L * steps);
        return !isTable(candidate)
                && (proseLines <= 2 || (substantial && !candidate.first().isExample() && !candidate.isMostlyFaulty()));
    }

    /** "0.25  STO 3" under a heading, or columns of numbers. A file of nothing but such keys, one to a line, is a program. */
    private boolean isTable(CandidateProgram candidate) {
        boolean columns = words.size() > candidate.rows().count()
                && candidate.rows().noneMatch(row -> row.isUnmistakable(words.lexicon()));
        boolean coded = candidate.rows().allMatch(row -> row.evidence() == Row.Evidence.AGREED);
        return !context.headed() && !coded && candidate.isData() && (proseLines > 0 || columns);
    }
}
