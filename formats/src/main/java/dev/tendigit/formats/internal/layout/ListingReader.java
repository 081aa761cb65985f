package dev.tendigit.formats.internal.layout;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.model.Models;
import dev.tendigit.core.spi.program.Heading;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.internal.layout.RowReader.Columns;
import dev.tendigit.formats.spi.file.Choices;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads a listing in any layout, amid prose, and works out the layout and the model once for the whole file. */
public final class ListingReader implements Format.Reader {
    private static final int MOST_WORDS = 1_000_000;

    @Override
    public String name() {
        return "listing";
    }

    @Override
    public boolean recognises(Source source) {
        return true;
    }

    /** The writing on a card's face, as far as it can be read: the rest of the card may be damaged. */
    public static Heading faceOf(Source source) {
        HeaderLines header = new HeaderLines(source);
        source.text().lines().limit(1000).forEach(line -> {
            try {
                header.take(1, line);
            } catch (InputException damaged) {
                // The other lines still count.
            }
        });
        return header.heading(List.of());
    }

    @Override
    public Listing read(Source source, Choices choices) {
        HeaderLines header = new HeaderLines(source);
        List<Line> lines = lines(source, header);
        MachineModel declared = header.model();
        if (declared != null && lines.stream().allMatch(line -> line.isComment() || isColumnHeads(line))) {
            return new Listing(
                    declared,
                    header.heading(lines.stream()
                            .filter(Line::isComment)
                            .map(line -> line.commentFrom(0))
                            .toList()),
                    List.of(),
                    List.of(),
                    header.preset(),
                    List.of());
        }
        if (lines.isEmpty()) {
            throw source.refusal(1, "the file is empty");
        }
        Reading reading =
                declared == null ? readUndeclared(source, lines, choices) : best(declared, lines, choices, true);
        if (reading.score() == 0) {
            Line first =
                    lines.stream().filter(line -> !line.isComment()).findFirst().orElse(lines.get(0));
            throw source.refusal(
                    first.number(),
                    source.text().indexOf('\0') >= 0
                            ? "no program found: the file is not text"
                            : "no program found: "
                                    + InputException.quote(first.text().strip())
                                    + " is no step, nor is any line after it");
        }
        reading.throwProblem(source);
        return assemble(reading, lines, header);
    }

    private static List<Line> lines(Source source, HeaderLines header) {
        List<Line> lines = new ArrayList<>();
        int words = 0;
        int number = 0;
        for (String text : Tables.flatten(source)) {
            Line line = Line.of(++number, text);
            if (!line.tokens().isEmpty() && (line.isComment() || !header.take(number, text))) {
                lines.add(line);
            }
            words += line.tokens().size();
            if (words > MOST_WORDS) {
                throw source.refusal(number, "the file has too many words to be a listing");
            }
        }
        return lines;
    }

    /** Keycodes tell the model best, then the user, the file's extension, the prose, and last the names of the steps. */
    private static Reading readUndeclared(Source source, List<Line> lines, Choices choices) {
        List<Reading> readings = new ArrayList<>();
        Models.all().forEach(model -> readings.add(best(model, lines, choices, false)));
        readings.sort(Comparator.comparingInt(Reading::score)
                .thenComparing(Reading::isSound)
                .reversed());
        Reading best = readings.get(0);
        Mentions mentions = new Mentions(lines);
        MachineModel given = choices.model() != null
                ? choices.model()
                : Models.all().stream()
                        .filter(model -> source.hasExtension(model.extension()))
                        .findFirst()
                        .orElse(null);
        MachineModel told = given != null ? given : mentions.only();
        if (told != null) {
            Reading asTold = readings.stream()
                    .filter(reading -> reading.model().equals(told))
                    .findFirst()
                    .orElseThrow();
            return best.score() > asTold.score() && (best.isProven() || asTold.score() == 0) ? best : asTold;
        }
        if (best.isSound() && best.score() > 0) {
            best.throwProblem(source);
            mentions.refuseStranger(source);
            if (readings.size() > 1
                    && readings.get(1).score() == best.score()
                    && readings.get(1).isSound()) {
                throw source.refusal(
                        best.entries().get(0).line().number(),
                        "the listing does not tell which model it is for: choose " + Models.ids()
                                + " with --model, or add a line such as \"model: "
                                + best.model().id() + "\"");
            }
        }
        return readings.stream()
                .filter(reading -> reading.outlasts(best))
                .findFirst()
                .orElse(best);
    }

    private static Reading best(MachineModel model, List<Line> lines, Choices choices, boolean declared) {
        StepNames names = new StepNames(model);
        RowReader usual = new RowReader(Columns.CODES_THEN_KEYS, names, Keycodes.own(model), choices.prefer());
        Reading best = new NumberedLayout(new StepNumbers(2), false).read(lines, usual);
        // Tendigit's own listing needs no search, and its comments may hold anything.
        if (declared
                && best.entries().size()
                        == lines.stream()
                                .filter(line -> !line.isComment() && !isColumnHeads(line))
                                .count()
                && best.isProven()) {
            return best;
        }
        List<Keycodes> tables = Keycodes.all(model);
        for (Columns columns : Columns.values()) {
            for (Keycodes keycodes : columns == Columns.KEYS ? tables.subList(0, 1) : tables) {
                for (Layout layout : layouts(columns)) {
                    Reading reading = layout.read(lines, new RowReader(columns, names, keycodes, choices.prefer()));
                    if (reading.score() > best.score()
                            || (reading.score() == best.score() && reading.isSound() && !best.isSound())) {
                        best = reading;
                    }
                }
            }
        }
        return best;
    }

    private static List<Layout> layouts(Columns columns) {
        List<Layout> layouts = new ArrayList<>();
        for (int width : new int[] {2, 3, 1}) {
            layouts.add(new NumberedLayout(new StepNumbers(width), columns != Columns.CODES));
        }
        layouts.add(columns == Columns.KEYS ? new BareLayout() : new CodedLayout());
        return layouts;
    }

    /** Comments go with the step below them. Prose is kept too where it stands among the steps, or in our own files. */
    private static Listing assemble(Reading reading, List<Line> lines, HeaderLines header) {
        Set<Integer> rows =
                reading.entries().stream().map(entry -> entry.line().number()).collect(Collectors.toSet());
        int first = Collections.min(rows);
        int last = Collections.max(rows);
        Deque<Line> remarks = lines.stream()
                .filter(line -> !rows.contains(line.number()) && !line.isEnd() && !isColumnHeads(line))
                .filter(line ->
                        line.isComment() || header.model() != null || (line.number() > first && line.number() < last))
                .collect(Collectors.toCollection(ArrayDeque::new));
        int attached = first;
        for (Iterator<Line> above = remarks.descendingIterator(); above.hasNext(); ) {
            attached -= above.next().number() == attached - 1 ? 1 : 0;
        }
        List<String> notes = takeAbove(attached, remarks);
        List<Step> steps = new ArrayList<>();
        for (Reading.Entry entry : reading.entries()) {
            Line line = entry.line();
            steps.addAll(Step.ofLine(
                    line.number(),
                    entry.row().steps(),
                    line.commentFrom(entry.row().end()),
                    takeAbove(line.number(), remarks)));
        }
        return new Listing(
                reading.model(),
                header.heading(notes),
                steps,
                takeAbove(Integer.MAX_VALUE, remarks),
                header.preset(),
                List.of());
    }

    /** The first row of the Museum's table. */
    private static boolean isColumnHeads(Line line) {
        return line.text().startsWith("LINE ");
    }

    private static List<String> takeAbove(int line, Deque<Line> remarks) {
        List<String> taken = new ArrayList<>();
        while (!remarks.isEmpty() && remarks.getFirst().number() < line) {
            taken.add(remarks.removeFirst().commentFrom(0));
        }
        return taken;
    }
}
