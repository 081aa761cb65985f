package dev.tendigit.workshop.translate.internal;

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
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The program to be translated, with its graph and what is live in it. */
record OriginalProgram(Listing listing, DecodedProgram decoded, EntryPoints entries, Graph graph, Liveness liveness) {
    /** With no entries named, they are an unlabelled first step, the first label, and those that no step refers to. */
    static OriginalProgram of(Listing listing, List<String> named) {
        DecodedProgram decoded = DecodedProgram.of(listing);
        EntryPoints entries = named.isEmpty() ? usualEntries(decoded) : EntryPoints.named(decoded, named);
        Lowering program = decoded.lowering();
        List<EntryPoint> starts = new ArrayList<>();
        for (String name : entries.names()) {
            // The calls are as after RTN from the keyboard, which matters to a label that has no key of its own.
            int calls = name.equals(EntryPoint.TOP)
                    ? program.calls().atTop()
                    : decoded.catalog()
                            .rewriteRules()
                            .callsOnStarting(name, program.calls().atTop());
            starts.add(
                    new EntryPoint(name, EntryPoint.named(program, name).get(0).address(), calls));
        }
        Graph graph = Graph.of(program, decoded.length(), starts);
        Places kept = Places.X.and(Places.REGISTERS).without(decoded.catalog().borrowed());
        return new OriginalProgram(listing, decoded, entries, graph, Liveness.of(graph, kept));
    }

    private static EntryPoints usualEntries(DecodedProgram decoded) {

        return new EntryPoints(EntryPoints.all(decoded).names().stream()
                .filter(name -> !decoded.refersTo(name)
                        || name.equals(decoded.labels().get(0).name()))
                .toList());
    }

    /** Where an instruction leads, even if its label is missing. */
    static Flow flowOf(Node node) {
        return node.flow() instanceof Flow.Lost lost ? lost.instead() : node.flow();
    }

    InstructionCatalog catalog() {
        return decoded.catalog();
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
        return decoded.labels().stream()
                .filter(label -> label.address() == node.point().address())
                .findFirst();
    }
}
