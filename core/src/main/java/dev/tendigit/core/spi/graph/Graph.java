package dev.tendigit.core.spi.graph;

import static java.util.Objects.requireNonNullElseGet;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ProgramMemory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Every way through a program from its starts. Each test may go either way, an indirect jump goes wherever it can, and a
 * return goes to the calls that can be waiting for it. An error or an overflow ends a way.
 *
 * <p>R/S after a final return is followed only where unlabelled steps of the program come next.
 */
public final class Graph {
    private final Lowering program;
    private final int length;
    private final List<EntryPoint> starts;
    private final Map<Node, Exploration.Found> found;
    private final List<Node> nodes;
    private final Map<Node, List<Edge>> edgesTo = new HashMap<>();

    private Graph(Lowering program, int length, List<EntryPoint> starts, Function<Node, Flow> flows) {
        this.program = program;
        this.length = length;
        this.starts = List.copyOf(starts);
        found = Exploration.of(program, length, starts, flows);
        nodes = found.keySet().stream()
                .sorted(Comparator.comparingInt(Node::step))
                .toList();
        for (Node node : nodes) {
            for (Edge edge : edgesFrom(node)) {
                edgesTo.computeIfAbsent(edge.to(), to -> new ArrayList<>()).add(edge);
            }
        }
    }

    /** The graph from {@linkplain EntryPoint#all all the starts} of a program. */
    public static Graph of(Listing listing) {
        return of(listing, EntryPoint.all(lower(listing)));
    }

    public static Graph of(Listing listing, List<EntryPoint> starts) {
        return of(lower(listing), listing.instructions().size(), starts);
    }

    /** The graph of a lowered program that has so many steps. */
    public static Graph of(Lowering program, int length, List<EntryPoint> starts) {
        return of(program, length, starts, Node::flow);
    }

    /** The same, with each instruction taken to lead where the function says. */
    public static Graph of(Lowering program, int length, List<EntryPoint> starts, Function<Node, Flow> flows) {
        return new Graph(program, length, starts, flows);
    }

    /** A program as operations, apart from any machine. */
    public static Lowering lower(Listing listing) {
        return ProgramMemory.holding(listing).lowered();
    }

    public Lowering program() {
        return program;
    }

    /** How many steps the program has, without the filler after it. Ways through that filler are followed too. */
    public int length() {
        return length;
    }

    public List<EntryPoint> starts() {
        return starts;
    }

    /** The instructions that can be reached, in order of their first steps. */
    public List<Node> nodes() {
        return nodes;
    }

    public boolean reaches(Node node) {
        return found.containsKey(node);
    }

    /** The instructions as the listing reads from top to bottom, whether or not they can be reached. */
    public List<Node> instructions() {
        return program.instructions(length);
    }

    public List<Edge> edgesFrom(Node node) {
        return List.copyOf(about(node).edges);
    }

    public List<Edge> edgesTo(Node node) {
        return List.copyOf(edgesTo.getOrDefault(node, List.of()));
    }

    /** Whether the program can stop here by design: at R/S, or at a final return. */
    public boolean mayStop(Node node) {
        return about(node).stops;
    }

    /** Whether the program can show an error here. */
    public boolean mayFail(Node node) {
        return about(node).fails;
    }

    /** Whether stack lift can be in this state before the instruction. The user may leave it in either. */
    public boolean liftMayBe(Node node, boolean enabled) {
        return enabled ? about(node).liftEnabled : about(node).liftDisabled;
    }

    /** The most calls that can be waiting before the instruction. */
    public int depth(Node node) {
        return about(node).depth;
    }

    /** A start at this instruction for each state of the calls with which the program can come to it. */
    public List<EntryPoint> startsAt(Node node) {
        return about(node).calls.stream()
                .map(calls -> new EntryPoint(node.toString(), node.point().address(), calls))
                .toList();
    }

    private Exploration.Found about(Node node) {
        return requireNonNullElseGet(found.get(node), Exploration.Found::new);
    }
}
