package dev.tendigit.workshop.internal.translate;

import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.graph.Liveness;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.workshop.internal.draft.Draft;
import dev.tendigit.workshop.internal.draft.Entries;
import dev.tendigit.workshop.internal.draft.Repertoire;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The program to be translated, with its graph and what is live in it. */
record Original(Listing listing, Draft draft, Entries entries, Graph graph, Liveness liveness) {
    /** With no entries named, they are an unlabelled first step, the first label, and those that no step refers to. */
    static Original of(Listing listing, List<String> named) {
        Draft draft = Draft.of(listing);
        Entries entries = named.isEmpty() ? usualEntries(draft) : Entries.named(draft, named);
        Lowering program = draft.program();
        List<EntryPoint> starts = new ArrayList<>();
        for (String name : entries.names()) {
            // The calls are as after RTN from the keyboard, which matters to a label that has no key of its own.
            int calls = name.equals(EntryPoint.TOP)
                    ? program.calls().atTop()
                    : draft.repertoire()
                            .rewriteRules()
                            .callsOnStarting(name, program.calls().atTop());
            starts.add(
                    new EntryPoint(name, EntryPoint.named(program, name).get(0).address(), calls));
        }
        Graph graph = Graph.of(program, draft.length(), starts);
        Places kept = Places.X.and(Places.REGISTERS).without(draft.repertoire().borrowed());
        return new Original(listing, draft, entries, graph, Liveness.of(graph, kept));
    }

    private static Entries usualEntries(Draft draft) {

        return new Entries(Entries.all(draft).names().stream()
                .filter(name -> !draft.refersTo(name)
                        || name.equals(draft.labels().get(0).name()))
                .toList());
    }

    /** Where an instruction leads, even if its label is missing. */
    static Flow flowOf(Node node) {
        return node.flow() instanceof Flow.Lost lost ? lost.instead() : node.flow();
    }

    Repertoire repertoire() {
        return draft.repertoire();
    }

    /** The registers that reachable steps work on by design, other than to clear them. */
    Places registers() {
        return graph.nodes().stream()
                .map(Node::operation)
                .filter(operation -> operation.action() != Effect.CLEAR_REGISTERS)
                .map(operation -> operation.footprint().namedRegisters())
                .reduce(Places.NONE, Places::and);
    }

    boolean usesFlags() {
        return graph.nodes().stream()
                .map(node -> node.operation().footprint())
                .anyMatch(footprint -> footprint.reads().and(footprint.writes()).hasAny(Places.FLAGS));
    }

    /** The label at which a jump arrives at this instruction. */
    Optional<Label> labelAt(Node node) {
        return draft.labels().stream()
                .filter(label -> label.address() == node.point().address())
                .findFirst();
    }
}
