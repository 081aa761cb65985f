package dev.tendigit.core.spi.graph;

import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import java.util.ArrayList;
import java.util.List;

/**
 * A place at which the user starts a program, with no call waiting.
 *
 * @param name a label, or {@link #TOP}
 * @param calls what the machine then remembers of its calls
 */
public record EntryPoint(String name, int address, int calls) {
    public static final String TOP = "top";

    /** Every label, and the top of memory unless step 1 is a label. */
    public static List<EntryPoint> all(Lowering program) {
        return all(program, program.labels());
    }

    /** The same, with these for its labels. */
    public static List<EntryPoint> all(Lowering program, List<Label> labels) {
        List<EntryPoint> starts = new ArrayList<>();
        if (labels.isEmpty() || labels.get(0).step() != 1) {
            starts.addAll(named(program, TOP));
        }
        labels.forEach(label -> starts.add(at(label, program)));
        return starts;
    }

    /** The starts of this name: none if the label is missing, and several if it is repeated. */
    public static List<EntryPoint> named(Lowering program, String name) {
        if (name.equalsIgnoreCase(TOP)) {
            return List.of(new EntryPoint(TOP, program.top(), program.calls().atTop()));
        }
        return Label.named(program.labels(), name).stream()
                .map(label -> at(label, program))
                .toList();
    }

    private static EntryPoint at(Label label, Lowering program) {
        return new EntryPoint(label.name(), label.address(), program.calls().atLabel());
    }
}
