package dev.tendigit.workshop.internal.rewriting;

import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.graph.Liveness;
import dev.tendigit.core.spi.operation.Places;
import java.util.Map;

/**
 * What a shorter program must do as the original does.
 *
 * @param kept the places that are the same at every stop, error and overflow
 * @param results by the step of a stop in the original, the further levels of the stack that are the same there
 */
public record Promise(EntryPoints entries, Places kept, Map<Integer, Places> results) {
    /**
     * Keeps these places, the modes and the flags, and the registers that a fresh start reads. A register that the
     * machine borrows counts only if the program recalls it.
     */
    public static Promise keeping(DecodedProgram original, EntryPoints entries, Places places) {
        Places unread = original.catalog().borrowed();
        for (int step = 1; step <= original.length(); step++) {
            unread = unread.without(
                    original.lowering().node(step).operation().footprint().reads());
        }
        Places kept =
                places.without(unread).and(Places.ANGLE).and(Places.FORMAT).and(Places.FLAGS);
        Graph graph = entries.graph(original);
        Liveness liveness = Liveness.of(graph, kept);
        for (EntryPoint start : graph.starts()) {
            kept = kept.and(
                    liveness.before(graph.program().node(start.address())).among(Places.REGISTERS));
        }
        return new Promise(entries, kept, Map.of());
    }

    /** Keeps X, the registers, and whatever the program leaves in the stack unused. */
    public static Promise usual(DecodedProgram original, EntryPoints entries) {
        Places kept = keeping(original, entries, Places.X.and(Places.REGISTERS)).kept();
        return new Promise(entries, kept, StackResults.atStops(entries.graph(original)));
    }

    /** The places that are the same when a version of the program stops by design at this step. */
    public Places keptAt(DecodedProgram version, int step) {
        // The filler remembers no step of the original, so it may stand for any stop.
        return step > version.length()
                ? results.values().stream().reduce(kept, Places::and)
                : kept.and(results.getOrDefault(version.steps().get(step - 1).line(), Places.NONE));
    }
}
