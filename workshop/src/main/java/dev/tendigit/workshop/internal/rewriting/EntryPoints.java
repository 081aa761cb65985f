package dev.tendigit.workshop.internal.rewriting;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.lowering.ProgramPoint;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.rewriting.RewriteRules;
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

    /** Every label, and an unlabelled first step. */
    public static EntryPoints all(DecodedProgram decoded) {
        return new EntryPoints(EntryPoint.all(decoded.lowering()).stream()
                .map(EntryPoint::name)
                .toList());
    }

    /**
     * The entries with these labels or names of labels, in any letter case.
     *
     * @throws InputException if the program lacks one of them
     */
    public static EntryPoints named(DecodedProgram decoded, List<String> names) {
        List<String> found = new ArrayList<>();
        for (String name : names) {
            List<EntryPoint> starts = EntryPoint.named(
                    decoded.lowering(), requireNonNullElse(decoded.names().label(name), name));
            if (starts.isEmpty()) {
                Stream<String> choices =
                        Stream.concat(decoded.labels().stream().map(Label::name), Stream.of(EntryPoint.TOP));
                throw new InputException("the program has no label " + InputException.quote(name)
                        + " to be an entry; it has " + choices.distinct().collect(Collectors.joining(", ")));
            }
            found.add(starts.get(0).name());
        }
        return new EntryPoints(found);
    }

    public boolean has(String name) {
        return names.contains(name);
    }

    /** The starts of a program that has these entries, with each thing that the machine may remember of its calls. */
    public List<EntryPoint> starts(DecodedProgram decoded) {
        CallStack calls = decoded.lowering().calls();
        RewriteRules rewriteRules = decoded.catalog().rewriteRules();
        Set<EntryPoint> starts = new LinkedHashSet<>();
        for (String name : names) {
            if (name.equals(EntryPoint.TOP)) {
                int top = decoded.lowering().top();
                starts.add(new EntryPoint(name, top, calls.atTop()));
                starts.add(new EntryPoint(
                        name, top, rewriteRules.startsAtTopWithoutLabel() ? calls.atLabel() : calls.atTop()));
            }
            for (Label label : decoded.labels(name)) {
                starts.add(new EntryPoint(name, label.address(), rewriteRules.callsOnStarting(name, calls.atTop())));
                starts.add(new EntryPoint(name, label.address(), rewriteRules.callsOnStarting(name, calls.atLabel())));
            }
        }
        return List.copyOf(starts);
    }

    public Graph graph(DecodedProgram decoded) {
        return Graph.of(decoded.lowering(), decoded.length(), starts(decoded));
    }

    /**
     * Whether R/S is promised to carry on at this point, once the program has stopped at that instruction. After a final
     * return it is if unlabelled steps follow, or an entry that no step refers to and that R/S starts as its key would.
     */
    public boolean resumes(DecodedProgram decoded, Node stop, ProgramPoint next) {
        int step = decoded.lowering().stepAt(next.address());
        if (stop.operation().action() == Control.STOP) {
            return stop.step() <= decoded.length() || step <= decoded.length();
        }
        CallStack calls = decoded.lowering().calls();
        return stop.step() < decoded.length()
                && decoded.labels().stream()
                        .filter(label -> label.step() == step)
                        .allMatch(label -> has(label.name())
                                && !decoded.refersTo(label.name())
                                && calls.atTop() == calls.atLabel());
    }

    /** What the user presses to start at an entry. */
    public static List<ProgramLine> keys(InstructionCatalog catalog, String name) {
        ProgramLine run = catalog.doing(Control.STOP);
        if (name.equals(EntryPoint.TOP)) {
            return List.of(catalog.doing(Control.RETURN), run);
        }
        return catalog.labelled(Control.GO_SUB, name)
                .map(List::of)
                .orElseGet(() -> List.of(catalog.labelled(Control.GO_TO, name).orElseThrow(), run));
    }
}
