package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.workshop.internal.rewriting.ForwardFlow;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets the display format on the target. Some models set its style and digits together, and others apart. */
final class DisplayModes {
    private static final Map<Effect, DisplayFormat.Style> STYLES = Map.of(
            Effect.FIX,
            DisplayFormat.Style.FIX,
            Effect.SCI,
            DisplayFormat.Style.SCI,
            Effect.ENG,
            DisplayFormat.Style.ENG);

    private final InstructionCatalog target;
    private final StepNotes notes;
    private final DisplayFormat first;

    /** The formats that the original may have before each instruction. */
    private final Map<Node, Set<DisplayFormat>> before;

    DisplayModes(OriginalProgram original, InstructionCatalog target, StepNotes notes) {
        this.target = target;
        this.notes = notes;
        first = requireNonNullElse(original.listing().preset().format(), DisplayFormat.FRESH);
        before = formatsBefore(original.graph(), Set.of(first));
    }

    /** An entry finds the format that any earlier run has left. */
    private static Map<Node, Set<DisplayFormat>> formatsBefore(Graph graph, Set<DisplayFormat> atStart) {
        Map<Node, Set<DisplayFormat>> found = ForwardFlow.solve(
                graph,
                atStart,
                (formats, operation, lift) -> after(formats, operation),
                formats -> formats,
                (one, other) -> Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet()));
        Set<DisplayFormat> left = new HashSet<>(atStart);
        found.forEach((node, formats) -> left.addAll(graph.mayStop(node) ? formats : Set.of()));
        return left.equals(atStart) ? found : formatsBefore(graph, left);
    }

    private static Set<DisplayFormat> after(Set<DisplayFormat> formats, Operation operation) {
        if (operation.isIndirect() || !(operation.action() instanceof Effect effect)) {
            return formats;
        }
        int operand = operation.operand();
        return formats.stream()
                .map(format -> switch (effect) {
                    case FIX, SCI, ENG -> new DisplayFormat(requireNonNull(STYLES.get(effect)), operand);
                    case DISPLAY_STYLE -> new DisplayFormat(DisplayFormat.Style.values()[operand], format.digits());
                    case DISPLAY_DIGITS -> new DisplayFormat(format.style(), operand);
                    default -> format;
                })
                .collect(Collectors.toSet());
    }

    Replacement replace(Node node) {
        Set<DisplayFormat> possible = after(requireNonNull(before.get(node)), node.operation());
        Set<DisplayFormat> usual = after(Set.of(first), node.operation());
        DisplayFormat wanted = Collections.min(
                possible.containsAll(usual) ? usual : possible,
                Comparator.comparing(DisplayFormat::style).thenComparingInt(DisplayFormat::digits));
        DisplayFormat format = nearest(wanted, target);
        if (!format.equals(wanted)) {
            notes.add(
                    node.step(),
                    "the " + target.model() + " has no " + wanted.style() + ", so the display is scientific");
        } else if (possible.size() > 1) {
            notes.add(node.step(), node.operation() + " is now " + format + ", whatever the format was before");
        }
        return STYLES.keySet().stream()
                .filter(effect -> STYLES.get(effect) == format.style())
                .flatMap(effect -> setting(effect, format.digits()).stream())
                .findFirst()
                .map(Replacement::of)
                .orElseGet(() -> Replacement.of(
                        setting(Effect.DISPLAY_STYLE, format.style().ordinal()).orElseThrow(),
                        setting(Effect.DISPLAY_DIGITS, format.digits()).orElseThrow()));
    }

    static DisplayFormat nearest(DisplayFormat format, InstructionCatalog target) {
        return target.model().shows(format) ? format : new DisplayFormat(DisplayFormat.Style.SCI, format.digits());
    }

    private Optional<ProgramLine> setting(Effect effect, int operand) {
        return target.find(effect, operation -> operation.operand() == operand);
    }
}
