package dev.tendigit.formats.internal.reading;

import static dev.tendigit.core.InputException.quote;
import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.Remedy;
import dev.tendigit.core.Setting;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.internal.rows.Keycodes;
import dev.tendigit.formats.internal.rows.Lexicon;
import dev.tendigit.formats.internal.rows.NumberWords;
import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.Row.Evidence;
import dev.tendigit.formats.internal.rows.RowLayout;
import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.Lookalikes;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.file.ReadReport;
import dev.tendigit.formats.spi.file.StepNames;
import dev.tendigit.formats.spi.file.StepNames.Named;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What rows mean on one model, with one table of keycodes, and every fault that they then have. */
final class DecodedRows {
    /** A row, the columns that it should have, and its steps. */
    record Entry(Row row, RowLayout layout, List<Instruction> steps) {}

    final List<Entry> entries = new ArrayList<>();
    final ReadReport report;

    /** How many rows' keycodes agree with their names. */
    int proven;

    /** How many of its faults are print steps, which do not rule the model out. */
    int printFaults;

    private final Words words;
    private final StepNames names;
    private final Keycodes table;
    private final ReadOptions options;
    private @Nullable Instruction previous;
    private boolean afterFault;
    private int stepCount;

    private DecodedRows(PageContext context, StepNames names, Keycodes table) {
        words = context.words();
        options = context.options();
        report = new ReadReport(context.source().name());
        this.names = names;
        this.table = table;
    }

    /** The rows on each model, by whichever of its tables suits them best. */
    static List<DecodedRows> onEachModel(List<Block> blocks, PageContext context) {
        // One lone keycode, as in "+ [41]", is a slip rather than a sign of another keyboard.
        boolean coded = blocks.stream()
                .anyMatch(block -> block.layout().isCoded()
                        || block.rows().stream().filter(Row::isProven).count() > 1);
        List<DecodedRows> readings = new ArrayList<>();
        for (Lexicon.Notation notation : context.words().lexicon().notations()) {
            readings.add(notation.tables().stream()
                    .limit(coded ? Long.MAX_VALUE : 1)
                    .map(table -> new DecodedRows(context, notation.names(), table).read(blocks))
                    .min(Comparator.comparingInt((DecodedRows steps) -> -steps.proven)
                            .thenComparingInt(DecodedRows::faults))
                    .orElseThrow());
        }
        return readings;
    }

    private DecodedRows read(List<Block> blocks) {
        // Far more rows than any model holds cannot change the verdict.
        int most = 10 * model().capacity();
        for (Block block : blocks) {
            for (Row row : block.rows().subList(0, Math.min(block.rows().size(), most - entries.size()))) {
                int faults = report.faults();
                List<Instruction> steps = stepsOf(row, block.layout(), words.lineNumber(row.from()));
                entries.add(new Entry(row, block.layout(), steps));
                stepCount += steps.size();
                afterFault = report.faults() > faults;
                previous = steps.isEmpty() ? null : steps.get(steps.size() - 1);
            }
        }
        refuseLookalikes();
        return this;
    }

    MachineModel model() {
        return names.model();
    }

    /** How much speaks against this model: its faulty rows, and having too little memory. */
    int faults() {
        return report.faults() + (stepCount > model().capacity() ? 1 : 0);
    }

    /** Whether a faulty row is known as another calculator's. */
    boolean hasForeignRow() {
        return entries.stream()
                .anyMatch(entry -> entry.steps().isEmpty()
                        && names.dialect().foreign(entry.row().keys()) != null);
    }

    /** Whether keycodes with no name beside them, such as "14 01", make several steps in one row. */
    boolean splitsKeycodes() {
        return entries.stream()
                .anyMatch(entry -> entry.row().keys().isEmpty() && entry.steps().size() > 1);
    }

    List<Instruction> instructions() {
        return entries.stream().flatMap(entry -> entry.steps().stream()).toList();
    }

    /** The steps as whole instructions, with where each leads. */
    List<Node> lowered() {
        List<Instruction> steps = instructions();
        // Room after the last step keeps a skip from going round to the top.
        int[] codes = new int[Math.max(model().capacity(), steps.size() + 4) + 1];
        IntStream.range(0, steps.size())
                .forEach(i -> codes[i + 1] = steps.get(i).code());
        return model().lower(codes).instructions(steps.size());
    }

    private List<Instruction> stepsOf(Row row, RowLayout layout, int line) {
        String keys = row.keys();
        if (layout.isNumbered() && row.number() == NumberWords.NONE) {
            return fault(
                    line, () -> quoted(row) + " stands among numbered steps, and has no step number that can be read");
        }
        if (names.dialect().prints(keys)) {
            printFaults += options.printAs() == null ? 1 : 0;
            return names.inPlaceOfPrinting(keys, line, options, report);
        }
        if (!keys.isEmpty() && !row.codes().isEmpty()) {
            return checked(row, line);
        }
        if (isGluedToNumber(row)) {
            String sign = row.stepNumber().substring(NumberWords.width(row.stepNumber()));
            report.note(line, quoted(row) + " was read as step " + row.number() + ", with the key " + sign);
            return requireNonNull(names.read(sign, previous)).steps();
        }
        Named named = keys.isEmpty() ? null : names.read(keys, previous);
        List<Instruction> steps =
                !row.codes().isEmpty() ? table.steps(row.keycodes()) : named == null ? null : named.steps();
        steps = steps == null && layout.isBare() ? asTwoSteps(row) : steps;
        if (steps == null) {
            return fault(
                    line,
                    () -> !keys.isEmpty()
                            ? names.whyUnknown(keys)
                            : row.codes().isEmpty()
                                    ? "the step has no instruction"
                                    : "the keycodes " + row.codes() + " are no step of the " + model().name());
        }
        if (row.evidence() != Evidence.DAMAGED) {
            return steps;
        }
        if (!layout.isCoded()) {
            return fault(line, () -> quoted(row) + " is not a step as the others are written");
        }
        String lack =
                keys.isEmpty() ? "the keycodes " + row.codes() + " lack the name" : quote(keys) + " lacks the keycodes";
        if (!layout.isNumbered() || !(words.isApart(row.end()) || words.startsComment(row.end()))) {
            return fault(line, () -> lack + " that the other steps have");
        }
        report.note(line, lack + " that the other steps have, so nothing checks this step");
        return steps;
    }

    /** Amid other names, "RCL E +" and "GTO 1 0" are two steps on a model where they are not one. Otherwise null. */
    private @Nullable List<Instruction> asTwoSteps(Row row) {
        if (row.end() != row.from() + 3 || words.isApart(row.from()) || words.isApart(row.end())) {
            return null;
        }
        Named first = names.read(words.text(row.from(), row.end() - 1), previous);
        Named second = names.read(words.text(row.end() - 1), null);
        return first == null || second == null || !first.finished()
                ? null
                : Stream.concat(first.steps().stream(), second.steps().stream()).toList();
    }

    /** The "24." of "23 + 24. 25 5", where no other step number has such a mark. */
    private boolean isGluedToNumber(Row row) {
        return row.end() == row.from() + 1
                && row.stepNumber().matches("\\d+[-.]")
                && !entries.isEmpty()
                && entries.get(entries.size() - 1).row().stepNumber().matches("\\d+")
                && !(words.startsLine(row.from()) && words.startsLine(row.end()));
    }

    /** The steps of a row that has both keycodes and a name. */
    private List<Instruction> checked(Row row, int line) {
        List<Instruction> coded = table.steps(row.keycodes());
        List<Instruction> agreed = agreeing(row.keys(), row, coded);
        if (agreed != null) {
            proven += row.isProven() ? 1 : 0;
            if (NumberWords.areMended(row.codes())) {
                report.note(
                        line,
                        quote(row.codes()) + " was read as the keycodes " + row.keycodes()
                                + ", which the name bears out");
            }
            return agreed;
        }
        Named named = names.read(row.keys(), previous);
        for (String meant : named == null ? Lookalikes.misreadAs(row.keys()) : List.<String>of()) {
            agreed = agreeing(meant, row, coded);
            if (agreed != null) {
                report.note(line, quote(row.keys()) + " was read as " + meant + ", which the keycodes bear out");
                return agreed;
            }
        }
        List<Instruction> preferred = options.prefer() == ReadOptions.Column.CODES
                ? coded
                : options.prefer() == null || named == null ? null : named.steps();
        if (preferred == null) {
            report.faultWithRemedy(line, () -> disagreement(row, coded, named));
            return List.of();
        }
        report.note(line, quoted(row) + " was read as " + mnemonics(preferred) + ", as preferred");
        return preferred;
    }

    /** The steps that both the name and the keycodes stand for, or null. */
    private @Nullable List<Instruction> agreeing(String name, Row row, @Nullable List<Instruction> coded) {
        Named whole = names.read(name, null);
        if (whole == null) {
            return null;
        }
        // After a faulty row it is not known whether a shift key is pending.
        Instruction before = afterFault ? whole.steps().get(0) : previous;
        return Stream.of(requireNonNull(names.read(name, before)), whole)
                .map(Named::steps)
                .filter(steps -> steps.equals(coded) || table.printed(steps).contains(row.keycodes()))
                .findFirst()
                .orElse(null);
    }

    private Note disagreement(Row row, @Nullable List<Instruction> coded, @Nullable Named named) {
        String foreign = names.dialect().foreign(named == null ? row.keys() : row.keycodes());
        if (foreign != null) {
            return Note.fault(Location.NOWHERE, quote(row.codes() + " " + row.keys()) + " " + foreign);
        }
        if (named == null) {
            return coded == null
                    ? Note.fault(Location.NOWHERE, names.whyUnknown(row.keys()))
                    : Note.fault(
                                    Location.NOWHERE,
                                    "unknown instruction " + quote(row.keys()) + "; its keycodes say "
                                            + mnemonics(coded))
                            .with(Remedy.of(", which ", Setting.PREFER, " takes", "codes"));
        }
        return Note.fault(
                        Location.NOWHERE,
                        "the keycodes " + row.codes() + " (" + (coded == null ? "no instruction" : mnemonics(coded))
                                + ") disagree with the name " + quote(row.keys()) + " ("
                                + table.printed(named.steps()).stream()
                                        .findFirst()
                                        .orElse("") + ")")
                .with(new Remedy(
                        "; ",
                        Setting.PREFER,
                        coded == null ? List.of("keys") : List.of("codes", "keys"),
                        " settles it"));
    }

    /** Another calculator's row may read as one of this model's, and only the program as a whole gives it away. */
    private void refuseLookalikes() {
        List<String> program = entries.stream().map(entry -> entry.row().keys()).toList();
        for (Entry entry : entries) {
            String foreign = entry.steps().isEmpty()
                    ? null
                    : names.dialect().foreign(entry.row().keys(), program);
            if (foreign != null) {
                report.fault(
                        words.lineNumber(entry.row().from()), quote(entry.row().keys()) + " " + foreign);
            }
        }
    }

    private List<Instruction> fault(int line, Supplier<String> cause) {
        report.fault(line, cause);
        return List.of();
    }

    private String quoted(Row row) {
        return quote(words.text(row.from(), row.end()));
    }

    private static String mnemonics(List<Instruction> steps) {
        return steps.stream().map(Instruction::mnemonic).collect(Collectors.joining(" "));
    }
}
