package dev.tendigit.core.spi.graph;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Footprint;
import dev.tendigit.core.spi.operation.Places;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What is still needed at each instruction of a {@link Graph}. Whatever is not live at a point may hold anything there,
 * and the program still goes the same way, shows the same at every pause, and leaves the kept places the same at every
 * stop, error and overflow.
 *
 * <p>After R/S or a final return, the user may key any count of numbers, and then press R/S or begin at any start.
 */
public final class Liveness {
    private static final List<Places> LEVELS = List.of(Places.X, Places.Y, Places.Z, Places.T);

    private final Graph graph;
    private final Places kept;
    private final Map<Integer, Places> keptAtStops;
    private final Map<Node, Places> before = new HashMap<>();

    private Liveness(Graph graph, Places kept, Map<Integer, Places> keptAtStops) {
        this.keptAtStops = keptAtStops;
        this.graph = graph;
        this.kept = kept;
    }

    /** The liveness when these places are looked at whenever the program stops. */
    public static Liveness of(Graph graph, Places kept) {
        return of(graph, kept, Map.of());
    }

    /** The same, with further places for the R/S or final return at each of some steps. */
    public static Liveness of(Graph graph, Places kept, Map<Integer, Places> keptAtStops) {
        Liveness liveness = new Liveness(graph, kept, keptAtStops);
        liveness.solve();
        return liveness;
    }

    private void solve() {
        List<Node> backwards = new ArrayList<>(graph.nodes());
        Collections.reverse(backwards);
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Node node : backwards) {
                Places needed = needs(node);
                changed |= !needed.equals(before.put(node, needed));
            }
        }
    }

    private Places needs(Node node) {
        Footprint footprint = node.operation().footprint();
        Places after = after(node);
        Places needs = graph.mayFail(node) ? footprint.needsOnFailure(kept) : Places.NONE;
        needs = graph.liftMayBe(node, true) ? needs.and(footprint.needs(after, true)) : needs;
        return graph.liftMayBe(node, false) ? needs.and(footprint.needs(after, false)) : needs;
    }

    /** What is live just before an instruction; nothing if it cannot be reached. */
    public Places before(Node node) {
        return before.getOrDefault(node, Places.NONE);
    }

    /** What is live just after an instruction that has not failed, whichever way it goes. */
    public Places after(Node node) {
        Places live = graph.mayStop(node) || node.operation().footprint().canStop() ? kept : Places.NONE;
        for (Edge edge : graph.edgesFrom(node)) {
            live = live.and(edge.kind() == Edge.Kind.RESUME ? beforeKeying(before(edge.to())) : before(edge.to()));
        }
        if (graph.mayStop(node)) {
            live = live.and(keptAtStops.getOrDefault(node.step(), Places.NONE));
            for (EntryPoint start : graph.starts()) {
                live = live.and(beforeKeying(before(graph.program().node(start.address()))));
            }
        }
        return live;
    }

    /** Keyed numbers push the stack up, so a level may be filled from any below it, and lift decides from which. */
    private static Places beforeKeying(Places live) {
        Places needed = live;
        for (int level = LEVELS.size() - 1; level > 0; level--) {
            needed = needed.has(LEVELS.get(level))
                    ? needed.and(LEVELS.get(level - 1)).and(Places.LIFT)
                    : needed;
        }
        return needed;
    }
}
