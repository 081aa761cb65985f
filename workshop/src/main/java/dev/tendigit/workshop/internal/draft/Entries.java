package dev.tendigit.workshop.internal.draft;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.craft.Craft;
import dev.tendigit.core.spi.graph.Start;
import dev.tendigit.core.spi.lowering.Calls;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.operation.Control;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The places at which the user starts a program: labels, and perhaps {@link Start#TOP}. */
public record Entries(List<String> names) {
    public Entries {
        names = names.stream().distinct().toList();
    }

    /** Every label, and an unlabelled first step. */
    public static Entries all(Draft draft) {
        return new Entries(Start.all(draft.program()).stream().map(Start::name).toList());
    }

    /**
     * The entries with these labels or names of labels, in any letter case.
     *
     * @throws InputException if the program lacks one of them
     */
    public static Entries named(Draft draft, List<String> names) {
        List<String> found = new ArrayList<>();
        for (String name : names) {
            List<Start> starts = Start.named(
                    draft.program(), requireNonNullElse(draft.names().label(name), name));
            if (starts.isEmpty()) {
                Stream<String> choices = Stream.concat(draft.labels().stream().map(Label::name), Stream.of(Start.TOP));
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
    public List<Start> starts(Draft draft) {
        Calls calls = draft.program().calls();
        Craft craft = draft.repertoire().craft();
        Set<Start> starts = new LinkedHashSet<>();
        for (String name : names) {
            if (name.equals(Start.TOP)) {
                int top = draft.program().top();
                starts.add(new Start(name, top, calls.atTop()));
                starts.add(new Start(name, top, craft.startsAtTopWithoutLabel() ? calls.atLabel() : calls.atTop()));
            }
            for (Label label : draft.labels(name)) {
                starts.add(new Start(name, label.address(), craft.callsOnStarting(name, calls.atTop())));
                starts.add(new Start(name, label.address(), craft.callsOnStarting(name, calls.atLabel())));
            }
        }
        return List.copyOf(starts);
    }

    /** What the user presses to start at an entry. */
    public static List<Line> keys(Repertoire repertoire, String name) {
        Line run = repertoire.doing(Control.STOP);
        if (name.equals(Start.TOP)) {
            return List.of(repertoire.doing(Control.RETURN), run);
        }
        return repertoire
                .labelled(Control.GO_SUB, name)
                .map(List::of)
                .orElseGet(
                        () -> List.of(repertoire.labelled(Control.GO_TO, name).orElseThrow(), run));
    }
}
