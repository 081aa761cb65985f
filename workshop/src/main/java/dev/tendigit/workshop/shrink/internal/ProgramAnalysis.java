package dev.tendigit.workshop.shrink.internal;

import dev.tendigit.core.spi.graph.Edge;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.graph.Liveness;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import dev.tendigit.workshop.internal.rewriting.Promise;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the graph and its liveness say of each line of a program. Lines are counted from 0. */
final class ProgramAnalysis {
    static final int NOWHERE = -1;

    final DecodedProgram decoded;
    final InstructionCatalog catalog;
    final List<ProgramLine> lines;
    private final EntryPoints entries;
    private final Graph graph;
    private final Liveness liveness;
    private final List<List<Node>> reached = new ArrayList<>();
    private final int[] targets;

    ProgramAnalysis(DecodedProgram decoded, Promise promise) {
        this.decoded = decoded;
        entries = promise.entries();
        catalog = decoded.catalog();
        lines = decoded.lines();
        graph = entries.graph(decoded);
        liveness = Liveness.of(graph, promise.kept(), resultsOf(promise));
        int[] lineAt = new int[decoded.lowering().capacity() + 1];
        Arrays.fill(lineAt, NOWHERE);
        int[] firstSteps = new int[lines.size()];
        for (int index = 0, step = 1;
                index < lines.size();
                step += lines.get(index++).size()) {
            firstSteps[index] = step;
            Arrays.fill(lineAt, step, step + lines.get(index).size(), index);
            reached.add(new ArrayList<>());
        }
        for (Node node : graph.nodes()) {
            if (node.step() <= decoded.length()) {
                reached.get(lineAt[node.step()]).add(node);
            }
        }
        targets = IntStream.range(0, size())
                .map(index -> line(index).operation().isJump() ? labelFoundBy(index, firstSteps) : NOWHERE)
                .toArray();
    }

    private Map<Integer, Places> resultsOf(Promise promise) {
        Map<Integer, Places> results = new HashMap<>();
        for (int step = 1; step <= decoded.length() + 1; step++) {
            results.put(step, promise.keptAt(decoded, step));
        }
        return results;
    }

    private int labelFoundBy(int jump, int[] firstSteps) {
        String name = line(jump).operation().label();
        Flow flow = decoded.lowering().node(firstSteps[jump]).flow();
        return indices()
                .filter(index -> is(index, Control.LABEL)
                        && line(index).operation().label().equals(name)
                        && (!catalog.hasLabels()
                                || (flow instanceof Flow.Jump found
                                        && decoded.labelAt(found.target())
                                                .filter(label -> label.step() == firstSteps[index])
                                                .isPresent())))
                .findFirst()
                .orElse(NOWHERE);
    }

    int size() {
        return lines.size();
    }

    ProgramLine line(int index) {
        return lines.get(index);
    }

    /** The lines from one up to, but without, another. */
    List<ProgramLine> lines(int from, int to) {
        return lines.subList(from, to);
    }

    /** The lines with this action. */
    Stream<Integer> all(Action action) {
        return indices().filter(index -> is(index, action));
    }

    Stream<Integer> indices() {
        return IntStream.range(0, size()).boxed();
    }

    /** False outside the program. */
    boolean is(int index, Action action) {
        return index >= 0 && index < size() && line(index).is(action);
    }

    boolean isReached(int index) {
        return !reached.get(index).isEmpty();
    }

    /** Whether the only way to a line is straight on from the one above it. */
    boolean onlyFollows(int index) {
        return index > 0
                && isReached(index)
                && reached.get(index).stream()
                        .allMatch(node -> !isStart(node)
                                && graph.edgesTo(node).stream().allMatch(edge -> edge.kind() == Edge.Kind.NEXT));
    }

    private boolean isStart(Node node) {
        return graph.starts().stream().anyMatch(start -> decoded.lowering().stepAt(start.address()) == node.step());
    }

    /** Whether a test skips the line, or some of it. */
    boolean isSkippable(int index) {
        int between = 0;
        for (int above = index - 1;
                above >= 0 && between < catalog.rewriteRules().skippedSteps();
                above--) {
            if (line(above).operation().isTest()) {
                return true;
            }
            between += line(above).size();
        }
        return false;
    }

    /** Whether the line is a jump or a return that no test skips. */
    boolean endsBlock(int index) {
        return (is(index, Control.GO_TO) || is(index, Control.RETURN)) && !isSkippable(index);
    }

    /** The first line from this one on that ends a block; or {@link #NOWHERE}. */
    int endOfBlock(int from) {
        return IntStream.range(from, size()).filter(this::endsBlock).findFirst().orElse(NOWHERE);
    }

    /** The label that a jump or a call finds; or {@link #NOWHERE}. */
    int target(int index) {
        return index < size() ? targets[index] : NOWHERE;
    }

    /** The jumps and calls that find this label. */
    List<Integer> uses(int label) {
        return indices().filter(index -> targets[index] == label).toList();
    }

    /** Whether the line is a label at which the user does not start. */
    boolean isInnerLabel(int index) {
        return is(index, Control.LABEL) && !isEntry(line(index));
    }

    boolean isEntry(ProgramLine label) {
        return entries.has(label.operation().label());
    }

    /** Whether a label is needed by nothing but that jump or call. */
    boolean servesOnly(int label, int use) {
        return isInnerLabel(label) && uses(label).equals(List.of(use));
    }

    /** A name that the program does not use: one that can be called, or else by choice one that cannot. */
    Optional<String> freeLabel(boolean callable) {
        return catalog.labels().stream()
                .filter(name -> lines.stream()
                        .noneMatch(line -> line.operation().label().equals(name)))
                .filter(name -> !callable || catalog.isCallable(name))
                .findFirst();
    }

    ProgramLine labelled(Control action, String label) {
        return catalog.labelled(action, label).orElseThrow();
    }

    /** A jump to the label of this line. */
    ProgramLine jumpTo(int index) {
        return labelled(Control.GO_TO, line(index).operation().label());
    }

    /** Whether every way to a recall has last stored or recalled its register, and has changed neither that nor X since. */
    boolean recallsX(int index) {
        Operation recall = line(index).operation();
        Set<Node> seen = new HashSet<>();
        return !recall.isIndirect()
                && reached.get(index).stream().allMatch(node -> xHolds(recall.operand(), node, seen));
    }

    private boolean xHolds(int register, Node node, Set<Node> seen) {
        return !seen.add(node)
                || (!isStart(node)
                        && graph.edgesTo(node).stream().allMatch(edge -> {
                            Operation last = edge.from().operation();
                            boolean copies = last.action() == Effect.STORE || last.action() == Effect.RECALL;
                            if (copies && !last.isIndirect() && last.operand() == register) {
                                return true;
                            }
                            boolean changes = last.move(true).changed().has(Places.X)
                                    || last.footprint().writes().hasRegister(register);
                            return edge.kind() != Edge.Kind.RESUME && !changes && xHolds(register, edge.from(), seen);
                        }));
    }

    Places liveAfter(int index) {
        return reached.get(index).stream().map(liveness::after).reduce(Places.NONE, Places::and);
    }

    boolean liftMayBe(int index, boolean enabled) {
        return reached.get(index).stream().anyMatch(node -> graph.liftMayBe(node, enabled));
    }

    /** Whether one more call can wait at this line. */
    boolean hasRoomForCall(int index) {
        return reached.get(index).stream()
                .allMatch(node -> graph.depth(node) < decoded.lowering().calls().levels());
    }
}
