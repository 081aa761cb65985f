package dev.tendigit.formats.internal.source;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.Usage;
import dev.tendigit.formats.internal.listing.HeaderLines;
import dev.tendigit.formats.internal.listing.OwnFormat;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.file.StepNames;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The {@code .rpn} source, for writing programs by hand: no step numbers, and names for labels and registers. */
public final class SourceFormat implements Format.Reader, Format.TextWriter {
    private static final String FIRST_LINE = "source:";

    @Override
    public String name() {
        return "source";
    }

    @Override
    public List<String> extensions() {
        return List.of(".rpn");
    }

    @Override
    public Set<ListingPart> keeps() {
        return Set.of(ListingPart.values());
    }

    /** A page may start by crediting its source, so the line must name a model, or the file be called a source. */
    @Override
    public boolean recognises(InputFile source) {
        int line = declaration(source);
        return source.hasExtension(".rpn")
                || (line > 0 && declared(source, line).matches("(?i)[a-z]{2,3}\\d\\w*"));
    }

    /** The line that names the model, among those before the first blank or step; or 0. */
    private static int declaration(InputFile source) {
        for (int line = 1; line <= source.lines().size(); line++) {
            String text = source.lines().get(line - 1).strip();
            if (text.regionMatches(true, 0, FIRST_LINE, 0, FIRST_LINE.length())) {
                return line;
            }
            if (!text.isEmpty() && !text.startsWith(";") && !text.startsWith("#") && !text.startsWith("title:")) {
                break;
            }
        }
        return 0;
    }

    private static String declared(InputFile source, int line) {
        return source.lines()
                .get(line - 1)
                .strip()
                .substring(FIRST_LINE.length())
                .split("[;#]", 2)[0]
                .strip()
                .replace("-", "");
    }

    @Override
    public Listing read(InputFile source, ReadOptions choices) {
        int line = declaration(source);
        MachineModel model = line == 0 ? choices.model() : ListingDialect.modelNamed(declared(source, line));
        if (model == null) {
            throw source.refusal(
                    Math.max(line, 1),
                    "a source starts with a line \"source: MODEL\", where the model is " + MachineModel.ids());
        }
        return new Assembler(source, model).assemble();
    }

    /** Names are tied to their labels and registers only where they would not get the same ones anyway, or an index may reach them. */
    @Override
    public String text(Listing program) {
        SourceInstructions instructions = new SourceInstructions(program.model());
        Listing listing = instructions.hasLabels ? program : upToLastTarget(program, instructions);
        Names names = inUse(listing, instructions);
        String steps = new Disassembler(listing, instructions, names).text();
        String text = "";
        boolean indirect = new Pitfalls(listing).indirectAccess() != null;
        for (int tied = 0; tied < (instructions.hasLabels ? 4 : 2); tied++) {
            text = header(listing, names, indirect || tied % 2 == 1, tied >= 2) + "\n" + steps;
            if (names.isEmpty() || isReadAs(text, listing.model(), names)) {
                break;
            }
        }
        return text;
    }

    /** A jump into the empty steps at the end needs a name too, or it would land in the program once that has grown. */
    private static Listing upToLastTarget(Listing listing, SourceInstructions instructions) {
        Set<String> targets = new HashSet<>(listing.names().labels().values());
        instructions.operations(listing.instructions()).forEach(operation -> targets.add(operation.label()));
        int length = listing.steps().size();
        for (int step = length + 1; step < listing.model().capacity(); step++) {
            length = targets.contains(listing.model().stepNumber(step + 1)) ? step : length;
        }
        return listing.withSteps(
                IntStream.rangeClosed(1, length).mapToObj(listing::step).toList(), listing.closingRemarks());
    }

    private static boolean isReadAs(String text, MachineModel model, Names names) {
        InputFile source = InputFile.ofText("source", text);
        Names read = new Assembler(source, model).assemble().names();
        return source.report().faults() == 0
                && read.labels().equals(names.labels())
                && read.registers().equals(names.registers());
    }

    /** Editing may have removed a named label, or repeated it. */
    private static Names inUse(Listing listing, SourceInstructions instructions) {
        StepNames stepNames = instructions.stepNames;
        Map<String, String> labels = new LinkedHashMap<>(listing.names().labels());
        labels.keySet().removeIf(stepNames::isKeyWord);
        List<Operation> operations = instructions.operations(listing.instructions());
        if (instructions.hasLabels) {
            List<String> defined = operations.stream()
                    .filter(operation -> operation.action() == Control.LABEL)
                    .map(Operation::label)
                    .toList();
            labels.values().removeIf(label -> Collections.frequency(defined, label) != 1);
        } else {
            nameTargets(listing, operations, labels);
        }
        Map<String, Integer> registers = new LinkedHashMap<>(listing.names().registers());
        registers.keySet().removeIf(stepNames::isKeyWord);
        return new Names(listing.names().file(), labels, registers);
    }

    /** Where a jump names a step, each target gets a name, so that the source can be edited without counting steps. */
    private static void nameTargets(Listing listing, List<Operation> operations, Map<String, String> labels) {
        List<String> steps = IntStream.rangeClosed(1, listing.steps().size() + 1)
                .mapToObj(listing.model()::stepNumber)
                .toList();
        labels.values().retainAll(steps);
        for (Operation operation : operations) {
            String name = "step" + operation.label();
            if (steps.contains(operation.label())
                    && !labels.containsValue(operation.label())
                    && listing.names().register(name) == null
                    && listing.names().label(name) == null) {
                labels.put(name, operation.label());
            }
        }
    }

    private static String header(Listing listing, Names names, boolean registersTied, boolean labelsTied) {
        Names tied =
                new Names("", labelsTied ? names.labels() : Map.of(), registersTied ? names.registers() : Map.of());
        List<String> lines = HeaderLines.of(listing.with(tied));
        lines.set(0, FIRST_LINE + " " + listing.model().id());
        if (!registersTied && !names.registers().isEmpty()) {
            Usage usage = listing.heading().usage();
            lines.add(
                    lines.size() - usage.keys().size(),
                    "registers: " + String.join(" ", names.registers().keySet()));
        }
        StringBuilder text = new StringBuilder(String.join("\n", lines)).append('\n');
        OwnFormat.remarks(listing.heading().notes(), text);
        return text.toString();
    }
}
