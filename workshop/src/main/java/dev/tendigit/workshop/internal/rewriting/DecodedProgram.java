package dev.tendigit.workshop.internal.rewriting;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.SourceView;
import dev.tendigit.core.spi.program.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A program as its model reads it, instruction by instruction. In place of a line of a file, each step remembers the
 * step of the original program that it stands for.
 *
 * <p>Where jumps name steps, each target has a label that takes no step. It keeps its name while the steps move, and
 * {@link #assemble} works the step numbers out again.
 */
public final class DecodedProgram {
    /** A program may outgrow memory for a while, as far as a return address can count. */
    public static final int MOST_STEPS = 250;

    private final InstructionCatalog catalog;
    private final List<Step> steps;
    private final List<String> closingRemarks;
    private final Names names;
    private final Lowering lowering;
    private final List<Label> labels;
    private @Nullable List<ProgramLine> lines;

    /** A name goes when its label does, since a later rewrite may use that label for something else. */
    private DecodedProgram(
            InstructionCatalog catalog,
            List<Step> steps,
            List<Label> steplessLabels,
            List<String> closingRemarks,
            Names names) {
        MachineModel model = catalog.model();
        int length = steps.size();
        while (length > 0 && steps.get(length - 1).instruction().equals(model.filler())) {
            length--;
        }
        List<String> closing = new ArrayList<>();
        steps.subList(length, steps.size()).forEach(filler -> closing.addAll(filler.allComments()));
        closing.addAll(closingRemarks);
        this.catalog = catalog;
        this.steps = List.copyOf(steps.subList(0, length));
        this.closingRemarks = List.copyOf(closing);
        lowering = catalog.lower(this.steps);
        labels = catalog.hasLabels() ? lowering.labels() : steplessLabels;
        Map<String, String> named = new LinkedHashMap<>(names.labels());
        named.values().removeIf(label -> labels(label).size() != 1);
        this.names = new Names("", named, names.registers());
    }

    public static DecodedProgram of(Listing listing) {
        return of(listing, List.of());
    }

    /** An original program. Where jumps name steps, an entry that is a step's number gets a label too. */
    public static DecodedProgram of(Listing listing, List<String> entries) {
        InstructionCatalog catalog = InstructionCatalog.of(listing.model());
        List<Step> steps = new ArrayList<>();
        for (Step step : listing.steps()) {
            steps.add(moved(step, steps.size() + 1));
        }
        List<Label> targets = new ArrayList<>();
        for (int step = 1; !catalog.hasLabels() && step <= listing.model().capacity(); step++) {
            ProgramLine jump = catalog.jumpToStep(step);
            String name = jump.operation().label();
            if (listing.instructions().contains(jump.steps().get(0).instruction())
                    || listing.names().ofLabel(name) != null
                    || entries.contains(name)
                    || entries.contains(Integer.toString(step))) {
                targets.add(new Label(name, step, step));
            }
        }
        return new DecodedProgram(catalog, steps, targets, listing.closingRemarks(), listing.names());
    }

    /** The program of these lines; none if a jump would have to name a step that memory lacks. */
    public static Optional<DecodedProgram> assemble(
            InstructionCatalog catalog, List<ProgramLine> lines, List<String> closingRemarks, Names names) {
        Map<String, Label> stepless = new LinkedHashMap<>();
        int end = 1;
        for (ProgramLine line : lines) {
            if (line.size() == 0) {
                stepless.put(
                        line.operation().label(), new Label(line.operation().label(), end, end));
            }
            end += line.size();
        }
        List<Step> steps = new ArrayList<>();
        for (ProgramLine line : lines) {
            if (catalog.hasLabels() || !line.is(Control.GO_TO)) {
                steps.addAll(line.steps());
                continue;
            }
            Label target = stepless.get(line.operation().label());
            if (target == null
                    || (target.step() < end && target.step() > catalog.model().capacity())) {
                return Optional.empty();
            }
            // Unused memory ends the run.
            ProgramLine jump = target.step() == end ? catalog.doing(Control.RETURN) : catalog.jumpToStep(target.step());
            Step old = line.steps().get(0);
            steps.add(new Step(jump.steps().get(0).instruction(), old.comment(), old.remarks(), old.line()));
        }
        return Optional.of(new DecodedProgram(catalog, steps, List.copyOf(stepless.values()), closingRemarks, names));
    }

    static Step moved(Step step, int line) {
        return new Step(step.instruction(), step.comment(), step.remarks(), line);
    }

    /** The original's listing, with these steps. Those of a source keep its lines, and with them its layout. */
    public Listing into(Listing original) {
        List<Step> placed = steps.stream()
                .map(step -> moved(step, SourceView.of(original).line(step.line())))
                .toList();
        Map<String, String> named = new LinkedHashMap<>(names.labels());
        if (!catalog.hasLabels()) {
            named.values()
                    .removeIf(label ->
                            labels(label).get(0).step() > catalog.model().capacity());
            named.replaceAll((name, label) ->
                    catalog.jumpToStep(labels(label).get(0).step()).operation().label());
        }
        return new Listing(
                catalog.model(),
                original.heading(),
                placed,
                closingRemarks,
                original.preset(),
                List.of(),
                new Names(original.names().file(), named, names.registers()));
    }

    public InstructionCatalog catalog() {
        return catalog;
    }

    public Lowering lowering() {
        return lowering;
    }

    /** How many steps it has, without the filler after it. */
    public int length() {
        return steps.size();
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

    public List<ProgramLine> lines() {
        if (lines == null) {
            lines = decode();
        }
        return lines;
    }

    private List<ProgramLine> decode() {
        List<ProgramLine> decoded = new ArrayList<>();
        for (Node node : lowering.instructions(length())) {
            // The last instruction may run over the end of memory, and a jump to a step may land inside a number.
            int end = Math.min(length() + 1, node.step() + node.steps().size());
            for (int from = node.step(), to = from + 1; to <= end; to++) {
                if (to == end || !steplessLabelsAt(to, to).isEmpty()) {
                    decoded.addAll(steplessLabelsAt(from, from));
                    decoded.add(
                            lineOf(from == node.step() ? node : lowering.node(from), steps.subList(from - 1, to - 1)));
                    from = to;
                }
            }
        }
        decoded.addAll(steplessLabelsAt(length() + 1, Integer.MAX_VALUE));
        return List.copyOf(decoded);
    }

    private List<ProgramLine> steplessLabelsAt(int first, int last) {
        return catalog.hasLabels()
                ? List.of()
                : labels.stream()
                        .filter(label -> first <= label.step() && label.step() <= last)
                        .map(label -> catalog.labelled(Control.LABEL, label.name())
                                .orElseThrow()
                                .from(
                                        label.step() <= length()
                                                ? steps.get(label.step() - 1).line()
                                                : 0))
                        .toList();
    }

    private ProgramLine lineOf(Node node, List<Step> own) {
        Operation operation = node.operation();
        if (!catalog.hasLabels() && node.flow() instanceof Flow.Jump jump) {
            operation = catalog.labelled(
                            Control.GO_TO, labelAt(jump.target()).orElseThrow().name())
                    .orElseThrow()
                    .operation();
        }
        return new ProgramLine(
                operation, own, !keysOf(node).isEmpty(), own.get(0).line());
    }

    /** The keys that type the number of this node; none if it is anything else. */
    public List<Operation> keysOf(Node node) {
        if (node.operation().action() != Effect.NUMBER) {
            return List.of();
        }
        List<Operation> keys = node.steps().stream()
                .map(step ->
                        lowering.step(step, catalog.model().keyboard().idle()).operation())
                .toList();
        return keys.get(0).action() instanceof EntryKey ? keys : List.of();
    }

    /** Whether the keys of this node would go on with a number that is open. */
    public boolean joinsOpenNumber(Node node) {
        return node.operation().action() == Effect.NEGATE || !keysOf(node).isEmpty();
    }

    public List<Label> labels() {
        return labels;
    }

    public List<Label> labels(String name) {
        return labels.stream().filter(label -> label.name().equals(name)).toList();
    }

    /** The label at which a jump arrives at this address. */
    public Optional<Label> labelAt(int address) {
        return labels.stream().filter(label -> label.address() == address).findFirst();
    }

    /** Whether some jump or call names this label. */
    public boolean refersTo(String label) {
        return lines().stream()
                .anyMatch(line ->
                        line.operation().isJump() && line.operation().label().equals(label));
    }
}
