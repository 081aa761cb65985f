package dev.tendigit.workshop.internal.rewriting;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.lowering.ProgramPoint;
import dev.tendigit.core.spi.operation.Control;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The places at which the user starts a program: labels, and perhaps {@link EntryPoint#TOP}. */
public record EntryPoints(List<String> names) {
    public EntryPoints {
        names = names.stream().distinct().toList();
    }

    /** Every label, and an unlabelled first step. The step that a jump names is no entry. */
    public static EntryPoints all(DecodedProgram program) {
        boolean hasLabels = program.catalog().hasLabels();
        List<String> names = new ArrayList<>();
        if (!hasLabels || program.labels().isEmpty() || program.labels().get(0).step() != 1) {
            names.add(EntryPoint.TOP);
        }
        program.labels().stream()
                .filter(label -> hasLabels || (label.step() > 1 && !program.refersTo(label.name())))
                .forEach(label -> names.add(label.name()));
        return new EntryPoints(names);
    }

    /**
     * The entries with these labels or names of labels. Letter case counts only where it tells two labels apart.
     *
     * @throws InputException if the program lacks one of them
     */
    public static EntryPoints named(DecodedProgram program, List<String> names) {
        List<String> choices = Stream.concat(program.labels().stream().map(Label::name), Stream.of(EntryPoint.TOP))
                .distinct()
                .toList();
        List<String> found = new ArrayList<>();
        for (String name : names) {
            String label = requireNonNullElse(program.names().label(name), name);
            found.add(
                    program.catalog().labels().contains(label) && choices.contains(label)
                            ? label
                            : choices.stream()
                                    .filter(choice ->
                                            !program.catalog().labels().contains(label)
                                                    && (choice.equalsIgnoreCase(label) || choice.equals("0" + label)))
                                    .findFirst()
                                    .orElseThrow(() ->
                                            new InputException("the program has no label " + InputException.quote(name)
                                                    + " to be an entry; it has " + String.join(", ", choices))));
        }
        return new EntryPoints(found);
    }

    public boolean has(String name) {
        return names.contains(name);
    }

    /** The starts of a program that has these entries, with each thing that the machine may remember of its calls. */
    public List<EntryPoint> starts(DecodedProgram program) {
        InstructionCatalog catalog = program.catalog();
        CallStack calls = catalog.calls();
        Set<EntryPoint> starts = new LinkedHashSet<>();
        for (String name : names) {
            if (name.equals(EntryPoint.TOP)) {
                int top = program.lowering().top();
                starts.add(new EntryPoint(name, top, calls.atTop()));
                starts.add(new EntryPoint(
                        name, top, catalog.rewriteRules().startsAtTopWithoutLabel() ? calls.atLabel() : calls.atTop()));
            }
            for (Label label : program.labels(name)) {
                starts.add(new EntryPoint(name, label.address(), catalog.callsOnStarting(name, calls.atTop())));
                starts.add(new EntryPoint(name, label.address(), catalog.callsOnStarting(name, calls.atLabel())));
            }
        }
        return List.copyOf(starts);
    }

    public Graph graph(DecodedProgram program) {
        return Graph.of(program.lowering(), program.length(), starts(program));
    }

    /**
     * Whether R/S is promised to carry on at this point, once the program has stopped at that instruction. After a final
     * return it is at the top of memory, at unlabelled steps, and at an entry that no step refers to and that R/S starts
     * as its key would.
     */
    public boolean resumes(DecodedProgram program, Node stop, ProgramPoint next) {
        int step = program.lowering().stepAt(next.address());
        if (stop.operation().action() == Control.STOP) {
            return stop.step() <= program.length() || step <= program.length();
        }
        if (!program.catalog().hasLabels()) {
            return true;
        }
        CallStack calls = program.catalog().calls();
        return stop.step() < program.length()
                && program.labels().stream()
                        .filter(label -> label.step() == step)
                        .allMatch(label -> has(label.name())
                                && !program.refersTo(label.name())
                                && calls.atTop() == calls.atLabel());
    }

    /** {@link #keys} as the user is told them. */
    public static String describe(DecodedProgram program, String name) {
        return keys(program, name).stream()
                .map(line -> program.catalog().soleKeyOf(line).map(Key::name).orElse(line.toString()))
                .collect(Collectors.joining(" "));
    }

    /** What the user presses to start at an entry. Without labels, a machine rests at the top and R/S alone starts there. */
    public static List<ProgramLine> keys(DecodedProgram program, String name) {
        InstructionCatalog catalog = program.catalog();
        ProgramLine run = catalog.doing(Control.STOP);
        if (!catalog.hasLabels()) {
            int step = name.equals(EntryPoint.TOP)
                    ? 1
                    : program.labels(name).get(0).step();
            return step == 1
                    ? List.of(run)
                    : List.of(catalog.jumpToStep(Math.min(step, catalog.model().capacity())), run);
        }
        if (name.equals(EntryPoint.TOP)) {
            return List.of(catalog.doing(Control.RETURN), run);
        }
        return catalog.labelled(Control.GO_SUB, name)
                .map(List::of)
                .orElseGet(() -> List.of(catalog.labelled(Control.GO_TO, name).orElseThrow(), run));
    }
}
