package dev.tendigit.workshop.internal.draft;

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
public record Entries(List<String> names) {
    public Entries {
        names = names.stream().distinct().toList();
    }

    /** Every label, and an unlabelled first step. */
    public static Entries all(Draft draft) {
        return new Entries(
                EntryPoint.all(draft.program()).stream().map(EntryPoint::name).toList());
    }

    /**
     * The entries with these labels or names of labels, in any letter case.
     *
     * @throws InputException if the program lacks one of them
     */
    public static Entries named(Draft draft, List<String> names) {
        List<String> found = new ArrayList<>();
        for (String name : names) {
            List<EntryPoint> starts = EntryPoint.named(
                    draft.program(), requireNonNullElse(draft.names().label(name), name));
            if (starts.isEmpty()) {
                Stream<String> choices =
                        Stream.concat(draft.labels().stream().map(Label::name), Stream.of(EntryPoint.TOP));
                throw new InputException("the program has no label " + InputException.quote(name)
                        + " to be an entry; it has " + choices.distinct().collect(Collectors.joining(", ")));
            }
            found.add(starts.get(0).name());
        }
        return new Entries(found);
    }

    public boolean has(String name) {
        return names.contains(name);
    }

    /** The starts of a draft that has these entries, with each thing that the machine may remember of its calls. */
    public List<EntryPoint> starts(Draft draft) {
        CallStack calls = draft.program().calls();
        RewriteRules rewriteRules = draft.repertoire().rewriteRules();
        Set<EntryPoint> starts = new LinkedHashSet<>();
        for (String name : names) {
            if (name.equals(EntryPoint.TOP)) {
                int top = draft.program().top();
                starts.add(new EntryPoint(name, top, calls.atTop()));
                starts.add(new EntryPoint(
                        name, top, rewriteRules.startsAtTopWithoutLabel() ? calls.atLabel() : calls.atTop()));
            }
            for (Label label : draft.labels(name)) {
                starts.add(new EntryPoint(name, label.address(), rewriteRules.callsOnStarting(name, calls.atTop())));
                starts.add(new EntryPoint(name, label.address(), rewriteRules.callsOnStarting(name, calls.atLabel())));
            }
        }
        return List.copyOf(starts);
    }

    public Graph graph(Draft draft) {
        return Graph.of(draft.program(), draft.length(), starts(draft));
    }

    /**
     * Whether R/S is promised to carry on at this point, once the program has stopped at that instruction. After a final
     * return it is if unlabelled steps follow, or an entry that no step refers to and that R/S starts as its key would.
     */
    public boolean resumes(Draft draft, Node stop, ProgramPoint next) {
        int step = draft.program().stepAt(next.address());
        if (stop.operation().action() == Control.STOP) {
            return stop.step() <= draft.length() || step <= draft.length();
        }
        CallStack calls = draft.program().calls();
        return stop.step() < draft.length()
                && draft.labels().stream()
                        .filter(label -> label.step() == step)
                        .allMatch(label ->
                                has(label.name()) && !draft.refersTo(label.name()) && calls.atTop() == calls.atLabel());
    }

    /** What the user presses to start at an entry. */
    public static List<Line> keys(Repertoire repertoire, String name) {
        Line run = repertoire.doing(Control.STOP);
        if (name.equals(EntryPoint.TOP)) {
            return List.of(repertoire.doing(Control.RETURN), run);
        }
        return repertoire
                .labelled(Control.GO_SUB, name)
                .map(List::of)
                .orElseGet(
                        () -> List.of(repertoire.labelled(Control.GO_TO, name).orElseThrow(), run));
    }
}
