package dev.tendigit.formats.internal.reading;

import static dev.tendigit.core.InputException.quote;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.listing.HeaderLines;
import dev.tendigit.formats.internal.listing.OwnReader;
import dev.tendigit.formats.internal.page.Page;
import dev.tendigit.formats.internal.page.PageLine;
import dev.tendigit.formats.internal.rows.Lexicon;
import dev.tendigit.formats.internal.rows.LineKind;
import dev.tendigit.formats.internal.rows.PendingFaults;
import dev.tendigit.formats.internal.rows.RowRuns;
import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a listing as it was published, amid prose. Every word that reads as a step, a step number or a keycode, in the
 * listing or next to it, is used, or named in a note, or makes the file refused.
 */
public final class PageReader {
    private final InputFile source;
    private final HeaderLines header;
    private final Words words;
    private final Mentions mentions;
    private final PageContext context;
    private final PendingFaults pending = new PendingFaults();

    private @Nullable DecodedRows chosen;

    private PageReader(InputFile source, ReadOptions options, boolean everyModel) {
        this.source = source;
        header = new HeaderLines(source.report());
        boolean headed = OwnReader.isHeaded(source.whole());
        List<PageLine> lines = Page.lines(source, headed);
        lines.replaceAll(this::withoutHeader);

        Lexicon lexicon =
                Lexicon.of(model -> everyModel || model.equals(header.model()) || model.equals(options.model()));
        Words whole = new Words(List.copyOf(lines), lexicon, source);
        mentions = new Mentions(whole);
        lines.replaceAll(line -> source.part().includes(line.number()) ? line : PageLine.of(line.number(), ""));
        words = source.part().isRange() ? new Words(lines, lexicon, source) : whole;
        context = new PageContext(source, words, options, headed);
    }

    /**
     * The program, or the one that the source's name chooses. Its faults and notes are in the source's report. The page
     * is read with the words of every model only if those of the first choices leave a doubt.
     */
    public static Listing read(InputFile source, ReadOptions options) {
        PageReader reader = new PageReader(source.choosing(source.part()), options, false);
        Supplier<Listing> outcome = reader.attempt();
        if (reader.isInDoubt() && reader.header.model() == null && options.model() == null) {
            PageReader again = new PageReader(source.choosing(source.part()), options, true);
            Supplier<Listing> other = again.attempt();
            if (again.supersedes(reader)) {
                reader = again;
                outcome = other;
            }
        }
        source.report().addAll(reader.source.report());
        return outcome.get();
    }

    /** Gives the listing, or throws the refusal. */
    private Supplier<Listing> attempt() {
        try {
            Listing listing = read();
            source.checkLength(listing);
            return () -> listing;
        } catch (InputException refusal) {
            return () -> {
                throw refusal;
            };
        }
    }

    private boolean hasFailed() {
        return chosen == null || source.report().faults() > 0;
    }

    private boolean isInDoubt() {
        return hasFailed() || source.report().hasNotes() || splitsKeycodes();
    }

    private boolean splitsKeycodes() {
        return chosen != null && chosen.splitsKeycodes();
    }

    /** Whether this reading, with the words of every model, tells more than the one with those of the first choices. */
    private boolean supersedes(PageReader first) {
        boolean another = chosen != null && !ListingDialect.of(chosen.model()).isFirstChoice();
        if (!first.hasFailed()) {
            boolean fuller = rows() > first.rows() && !source.report().hasNotes();
            return another && !hasFailed() && (fuller || first.splitsKeycodes());
        }
        boolean onlyPrints = first.chosen != null
                && first.chosen.printFaults == first.source.report().faults();
        return (another && (!onlyPrints || rows() > first.rows()))
                || MachineModel.all().stream()
                        .filter(model -> !ListingDialect.of(model).isFirstChoice())
                        .anyMatch(model -> mentions.names(model, mention -> !mention.passing()));
    }

    /** How many rows were read. The last and one above a label count only as RTN, since "SUBTRACT" may be a heading there. */
    private long rows() {
        List<DecodedRows.Entry> entries = chosen == null ? List.of() : chosen.entries;
        return IntStream.range(0, entries.size())
                .filter(i ->
                        (i + 1 < entries.size() && !entries.get(i + 1).row().isLabel())
                                || entries.get(i).row().keys().endsWith("RTN"))
                .count();
    }

    /** Once the model is declared, a comment that is set apart is never searched for steps. */
    private PageLine withoutHeader(PageLine line) {
        boolean wanted = source.part().includes(line.number()) || line.text().regionMatches(true, 0, "model:", 0, 6);
        // A page's prose has such lines too, as in "Example: 5 gives 120".
        boolean prose = line.text().startsWith("Example:") || line.text().startsWith("Use:");
        if (wanted && !prose && !line.isComment() && header.take(line.number(), line.text())) {
            return line.with("");
        }
        String text = line.text();
        int semicolon = header.model() == null || line.comment() != null ? -1 : text.indexOf(';');
        if (semicolon < 0
                || !(text.substring(0, semicolon).isBlank()
                        || text.startsWith("  ", semicolon - 2)
                        || text.charAt(semicolon - 1) == '\t')) {
            return line;
        }
        String comment = text.substring(text.startsWith("; ", semicolon) ? semicolon + 2 : semicolon + 1);
        return new PageLine(line.number(), text.substring(0, semicolon), comment, line.kind());
    }

    private Listing read() {
        ProgramFinder finder = new ProgramFinder(Block.of(RowRuns.find(words, pending), words), context, pending);
        List<CandidateProgram> programs = finder.programs;

        if (programs.isEmpty()) {
            return withoutSteps();
        }
        int index = source.choose(programs.size(), each -> describe(programs, each));
        CandidateProgram program = programs.get(index);
        int top = topOf(programs, index);
        int bottom = index + 1 < programs.size()
                ? words.line(programs.get(index + 1).from())
                : words.lines().size();
        DecodedRows steps = new ModelChoice(program, context, mentions).decide(header.model(), top);
        chosen = steps;
        new Surroundings(program, steps, context).account(finder, top, bottom);
        pending.report(program.from(), program.end(), words, steps.report);
        JumpTargets.protect(program, steps, finder.leftOut, context);
        source.report().addAll(steps.report);
        return new ListingBuilder(steps, context, header).listing(top, bottom);
    }

    private int topOf(List<CandidateProgram> programs, int index) {
        return index == 0 ? 0 : words.line(programs.get(index - 1).end() - 1) + 1;
    }

    private InputFile.Entry describe(List<CandidateProgram> programs, int index) {
        CandidateProgram program = programs.get(index);
        String heading = IntStream.iterate(
                        words.line(program.from()) - 1, line -> line >= topOf(programs, index), line -> line - 1)
                .filter(line -> words.kind(line) == LineKind.PROSE || words.kind(line) == LineKind.END)
                .mapToObj(line -> words.textOfLine(line))
                .filter(text -> !text.equalsIgnoreCase("END") && text.length() < 100)
                .findFirst()
                .map(text -> ", under " + quote(text))
                .orElse("");
        return new InputFile.Entry(
                words.lineNumber(program.from()),
                words.lineNumber(program.end() - 1),
                ", " + program.steps() + " steps" + heading);
    }

    private Listing withoutSteps() {
        OptionalInt first = IntStream.range(0, words.lines().size())
                .filter(line -> !words.kind(line).isPassedOver() && words.kind(line) != LineKind.EDGE)
                .findFirst();
        MachineModel declared = header.model();
        if (first.isEmpty() && declared != null) {
            return ListingBuilder.withoutSteps(declared, words, header);
        }
        source.report().conclude(false);
        if (first.isEmpty()) {
            throw source.refusal(1, "the file is empty");
        }
        mentions.subjects(0, 0).stream()
                .limit(context.options().model() == null && declared == null ? 1 : 0)
                .filter(subject -> subject.stream().allMatch(mention -> mention.model() == null))
                .forEach(subject -> {
                    throw source.refusal(
                            words.lineAt(subject.get(0).line()).number(),
                            "no program found: the page is for the "
                                    + subject.get(0).name() + ", which is not emulated");
                });
        PageLine line = words.lineAt(first.getAsInt());
        throw source.refusal(
                line.number(),
                source.text().indexOf('\0') >= 0
                        ? "no program found: the file is not text, or is UTF-16 without a byte-order mark"
                        : "no program found: "
                                + quote(line.text().strip())
                                + " starts no listing, nor does any line after it");
    }
}
