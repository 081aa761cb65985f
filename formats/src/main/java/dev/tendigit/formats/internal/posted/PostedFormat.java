package dev.tendigit.formats.internal.posted;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.listing.HeaderLines;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A finished page: the description, the instructions, a worked example, the steps, and the registers and labels. It ends
 * with the header lines of its listing. Reading takes the description and the steps from where a person reads them, so
 * that a correction there counts, and all else from those closing lines. A browser shows them too, so that text copied
 * from it loses no preset or mode.
 */
abstract class PostedFormat implements Format.TextWriter, Format.Reader {
    private static final String CLOSING = "Tendigit loads this page with the lines below (check ";

    /** The last closing line. It shows that none has been cut off, and that what follows is not the page's. */
    static final String END = "(end of page)";

    /** What stands before {@link #CLOSING} on its line. */
    private final String opening;

    PostedFormat(String opening) {
        this.opening = opening;
    }

    /** The page without its closing lines. */
    abstract String body(Listing listing, String title, List<Table> tables);

    /** The closing lines as they follow the opening, to the end of the page. */
    abstract String closing(List<String> lines);

    /** Takes a page apart, given the index of the line that introduces its closing lines. */
    abstract PageParts split(InputFile source, int closing);

    @Override
    public final Set<ListingPart> keeps() {
        return Set.of(ListingPart.values());
    }

    @Override
    public final List<String> warnings(Listing listing) {
        PrintedKeys keys = new PrintedKeys(listing);
        return listing.heading().usage().uses().stream()
                .flatMap(use -> keys.unknownNames(use.keys()).stream())
                .map(name -> "a use: line has the name " + InputException.quote(name) + ", which the program does not")
                .toList();
    }

    @Override
    public final String text(Listing listing) {
        String model = " for the " + listing.model().name();
        String name = listing.title().isEmpty() ? "A program" : listing.title();
        String title = name.endsWith(model) ? name : name + (name.contains(":") ? "," : "") + model;
        String body = body(listing, title, PageTables.of(listing));
        InputFile draft = InputFile.ofText("page", page(body, "", listing));
        return page(body, split(draft, closings(draft).get(0)).checksum(), listing);
    }

    private String page(String body, String checksum, Listing listing) {
        List<String> lines = new ArrayList<>(HeaderLines.of(listing));
        lines.add(END);
        return body + opening + CLOSING + checksum + "):\n" + closing(lines);
    }

    /** The indices of the lines that introduce closing lines: one for each page in the file. */
    private List<Integer> closings(InputFile source) {
        List<String> lines = source.lines();
        Pattern introduction = Pattern.compile(openingPattern() + Pattern.quote(CLOSING) + "\\w{0,8}\\):\\s*");
        return IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).contains(CLOSING)
                        && introduction.matcher(lines.get(index)).matches())
                .boxed()
                .toList();
    }

    /** The opening as a regular expression, for a format whose editors rewrite it. */
    String openingPattern() {
        return Pattern.quote(opening);
    }

    @Override
    public final boolean recognises(InputFile source) {
        return source.text().contains(CLOSING) && !closings(source).isEmpty();
    }

    @Override
    public final Listing read(InputFile source, ReadOptions choices) {
        List<Integer> closings = closings(source);
        int closing = closings.get(0);
        if (closings.size() > 1) {
            throw source.refusal(
                    closings.get(1) + 1, "the file holds several pages; choose one by its lines, as in FILE#1-90");
        }
        PageParts parts = split(source, closing);
        if (!parts.hasEnd) {
            throw source.refusal(source.lines().size(), "the page is cut short: its last line is " + END);
        }
        HeaderLines header = new HeaderLines(source.report());
        for (PageParts.Line line : parts.closing) {
            if (!header.take(line.number(), line.text())) {
                source.report().fault(line.number(), InputException.quote(line.text()) + " is no header line");
            }
        }
        MachineModel model = header.model();
        if (model == null || !parts.hasSteps) {
            throw source.refusal(
                    closing + 1,
                    "the page has lost " + (model == null ? "its model: line" : "the head of its table of steps"));
        }
        if (!source.lines().get(closing).contains(parts.checksum())) {
            source.report()
                    .note(
                            closing + 1,
                            "the page has been changed or added to outside its description and steps, where it is not read: its presets,"
                                    + " names and instructions are those below this line");
        }
        Listing steps = StepRows.read(parts.steps, model, source, choices);
        return steps.with(header.heading(parts.description))
                .with(header.preset())
                .with(header.names());
    }
}
