package dev.tendigit.workshop.internal.rewriting;

import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.SourceView;
import dev.tendigit.core.spi.program.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program as its model reads it, instruction by instruction. In place of a line of a file, each step remembers the
 * step of the original program that it stands for.
 */
public final class DecodedProgram {
    /** A program may outgrow memory for a while, as far as a return address can count. */
    public static final int MOST_STEPS = 250;

    private final InstructionCatalog catalog;
    private final List<Step> steps;
    private final List<String> closingRemarks;
    private final Names names;
    private final Lowering program;
    private final int length;
    private @Nullable List<Node> nodes;
    private @Nullable List<ProgramLine> lines;
    private @Nullable List<Label> labels;

    /** A name goes when its label does, since a later rewrite may use that label for something else. */
    public DecodedProgram(InstructionCatalog catalog, List<Step> steps, List<String> closingRemarks, Names names) {
        MachineModel model = catalog.model();
        int end = steps.size();
        while (end > 0 && steps.get(end - 1).instruction().equals(model.filler())) {
            end--;
        }
        List<String> closing = new ArrayList<>();
        steps.subList(end, steps.size()).forEach(filler -> closing.addAll(filler.allComments()));
        closing.addAll(closingRemarks);
        this.catalog = catalog;
        this.steps = List.copyOf(steps.subList(0, end));
        this.closingRemarks = List.copyOf(closing);
        length = end;
        int[] codes = new int[(length > model.capacity() ? length + 2 : model.capacity()) + 1];
        Arrays.fill(codes, model.filler().code());
        for (int i = 0; i < length; i++) {
            codes[i + 1] = steps.get(i).instruction().code();
        }
        program = model.lower(codes);
        Map<String, String> named = new LinkedHashMap<>(names.labels());
        named.values().removeIf(label -> labels(label).size() != 1);
        this.names = new Names("", named, names.registers());
    }

    /** An original program. */
    public static DecodedProgram of(Listing listing) {
        List<Step> steps = new ArrayList<>();
        for (Step step : listing.steps()) {
            steps.add(moved(step, steps.size() + 1));
        }
        return new DecodedProgram(
                InstructionCatalog.of(listing.model()), steps, listing.closingRemarks(), listing.names());
    }

    static Step moved(Step step, int line) {
        return new Step(step.instruction(), step.comment(), step.remarks(), line);
    }

    /** The original's listing, with these steps. Those of a source keep its lines, and with them its layout. */
    public Listing into(Listing original) {
        List<Step> placed = steps.stream()
                .map(step -> moved(step, SourceView.of(original).line(step.line())))
                .toList();
        Names named = new Names(original.names().file(), names.labels(), names.registers());
        return new Listing(
                catalog.model(), original.heading(), placed, closingRemarks, original.preset(), List.of(), named);
    }

    public InstructionCatalog catalog() {
        return catalog;
    }

    public Lowering lowering() {
        return program;
    }

    /** How many steps it has, without the filler after it. */
    public int length() {
        return length;
    }

    public List<Step> steps() {
        return steps;
    }

    public List<String> closingRemarks() {
        return closingRemarks;
    }

    public Names names() {
        return names;
    }

    /** One node for each line. */
    public List<Node> nodes() {
        if (nodes == null) {
            nodes = program.instructions(length);
        }
        return nodes;
    }

    public List<ProgramLine> lines() {
        if (lines == null) {
            lines = nodes().stream().map(this::lineOf).toList();
        }
        return lines;
    }

    /** The last instruction may run over the end of memory. */
    private ProgramLine lineOf(Node node) {
        int from = node.step() - 1;
        return new ProgramLine(
                node.operation(),
                steps.subList(from, Math.min(length, from + node.steps().size())));
    }

    public List<Label> labels() {
        if (labels == null) {
            labels = program.labels();
        }
        return labels;
    }

    public List<Label> labels(String name) {
        return labels().stream().filter(label -> label.name().equals(name)).toList();
    }

    /** Whether some jump or call names this label. */
    public boolean refersTo(String label) {
        return lines().stream()
                .anyMatch(line ->
                        !line.is(Control.LABEL) && line.operation().label().equals(label));
    }
}
