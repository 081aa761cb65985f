package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.graph.Liveness;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.StackResults;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The program to be translated, with its graph and what is live in it.
 *
 * @param results by the step of each stop, the levels of the stack that hold a result there besides X
 */
record OriginalProgram(
        Listing listing,
        DecodedProgram decoded,
        EntryPoints entries,
        Graph graph,
        Map<Integer, Places> results,
        Liveness liveness) {
    /** The sign that a zero in X has. */
    enum ZeroSign {
        PLAIN,
        MINUS,
        EITHER
    }

    /** With no entries named, they are an unlabelled first step, the first label, those that no step refers to, and
     * those with a caption whose key the target has too.
     */
    static OriginalProgram of(Listing listing, List<String> named, InstructionCatalog target) {
        DecodedProgram decoded = DecodedProgram.of(listing, named);
        InstructionCatalog catalog = decoded.catalog();
        List<String> names =
                new ArrayList<>((named.isEmpty() ? usualEntries(decoded) : EntryPoints.named(decoded, named)).names());
        if (named.isEmpty()) {
            listing.heading().captions().keySet().stream()
                    .filter(key ->
                            target.isCallable(key) && !decoded.labels(key).isEmpty())
                    .forEach(names::add);
        }
        if (decoded.lines().stream()
                .anyMatch(line -> line.operation().isJump() && line.operation().isIndirect())) {
            catalog.indirectLabels().stream()
                    .filter(label -> !decoded.labels(label).isEmpty())
                    .forEach(names::add);
        }
        EntryPoints entries = new EntryPoints(names);
        // The first start of each entry has the calls as after RTN from the keyboard.
        List<EntryPoint> starts = entries.names().stream()
                .map(name -> new EntryPoints(List.of(name)).starts(decoded).get(0))
                .toList();
        Graph graph = Graph.of(decoded.lowering(), decoded.length(), starts);
        return of(listing, decoded, entries, graph, StackResults.atStops(graph));
    }

    private static OriginalProgram of(
            Listing listing, DecodedProgram decoded, EntryPoints entries, Graph graph, Map<Integer, Places> results) {
        Places kept = Places.X.and(Places.REGISTERS).without(decoded.catalog().borrowed());
        return new OriginalProgram(listing, decoded, entries, graph, results, Liveness.of(graph, kept, results));
    }

    /** The same, with only X wanted of the stack at a stop. */
    OriginalProgram withoutResults() {
        return of(listing, decoded, entries, graph, Map.of());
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

    /** The operations that can be reached. */
    Stream<Operation> operations() {
        return graph.nodes().stream().map(Node::operation);
    }

    /** The registers that reachable steps work on by design, other than to clear them. */
    Places registers() {
        return operations()
                .filter(operation -> operation.action() != Effect.CLEAR_REGISTERS)
                .map(operation -> operation.footprint().namedRegisters())
                .reduce(Places.NONE, Places::and);
    }

    /** The flags that reachable steps use. */
    List<Integer> flags() {
        Places used = operations()
                .map(Operation::footprint)
                .map(footprint -> footprint.reads().and(footprint.writes()))
                .reduce(Places.NONE, Places::and);
        return catalog().model().flags().stream()
                .filter(flag -> used.has(Places.flag(flag)))
                .toList();
    }

    /** Its model's own idioms for an operation, or else the common ones. */
    List<Idiom> idiomsFor(Operation operation) {
        List<Idiom> own = catalog().rewriteRules().idiomsFor(operation);
        return own.isEmpty() ? CommonIdioms.of(operation, catalog().rewriteRules()) : own;
    }

    /** The label at which a jump arrives at this instruction. */
    Optional<Label> labelAt(Node node) {
        return decoded.labelAt(node.point().address());
    }

    /** The sign of a zero in X before an instruction, if that instruction heeds it. */
    ZeroSign signOfZero(Node node) {
        return catalog().rewriteRules().heedsMinusZero(node.operation()) ? signBefore(node) : ZeroSign.PLAIN;
    }

    /** Only typing keys and PAUSE leave a minus zero in X, and none of them jumps, so this looks straight back. */
    private ZeroSign signBefore(Node node) {
        Set<ZeroSign> signs = graph.edgesTo(node).stream()
                .map(edge -> signAfter(edge.from()))
                .collect(Collectors.toCollection(HashSet::new));
        if (graph.starts().stream().anyMatch(start -> decoded.lowering().stepAt(start.address()) == node.step())) {
            signs.add(ZeroSign.PLAIN);
        }
        return signs.size() == 1 ? signs.iterator().next() : ZeroSign.EITHER;
    }

    private ZeroSign signAfter(Node node) {
        Operation operation = node.operation();
        if (operation.action() == Effect.NEGATE) {
            return switch (signBefore(node)) {
                case PLAIN -> ZeroSign.MINUS;
                case MINUS -> ZeroSign.PLAIN;
                case EITHER -> ZeroSign.EITHER;
            };
        }
        if (operation.action() == Control.PAUSE) {
            return signBefore(node);
        }
        return operation.action() == Effect.NUMBER && operation.number() == Packed.MINUS_ZERO
                ? ZeroSign.MINUS
                : ZeroSign.PLAIN;
    }
}
