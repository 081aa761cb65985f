package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Names the labels. One keeps its name if it can, and when names run short they are repeated where a search allows. */
final class LabelAllocation {
    private final OriginalProgram original;
    private final InstructionCatalog target;
    private final List<TargetInstruction> code;
    private final Map<Object, String> names = new HashMap<>();
    private final Map<String, String> entries = new LinkedHashMap<>();

    /**
     * Names them all.
     *
     * @throws InputException if there are too many
     */
    LabelAllocation(
            OriginalProgram original,
            InstructionCatalog target,
            List<TargetInstruction> code,
            Map<String, InstructionCopy> starts) {
        this.original = original;
        this.target = target;
        this.code = code;
        Set<Object> called = new HashSet<>(starts.values());
        code.stream().filter(instruction -> instruction.is(Control.GO_SUB)).forEach(call -> called.add(labelOf(call)));
        List<TargetInstruction> labels = code.stream()
                .filter(instruction -> instruction.is(Control.LABEL))
                .sorted(Comparator.comparing((TargetInstruction label) -> !starts.containsValue(labelOf(label)))
                        .thenComparing(label -> !called.contains(labelOf(label)))
                        .thenComparing(label -> !target.labels().contains(oldName(label))))
                .toList();
        boolean scarce = labels.size() > target.labels().size();
        Set<String> reserved = new HashSet<>();
        if (code.stream()
                .anyMatch(instruction -> instruction.line().operation().isJump()
                        && instruction.line().operation().isIndirect())) {
            // An index must find the labels that it found before, and no others.
            original.catalog().indirectLabels().stream()
                    .filter(name -> original.decoded().labels(name).isEmpty()
                            && target.labels().size()
                                    > original.catalog().labels().size())
                    .forEach(reserved::add);
        }
        StepNotes faults = new StepNotes(original.listing());
        for (TargetInstruction label : labels) {
            boolean entry = starts.containsValue(labelOf(label));
            boolean callable = called.contains(labelOf(label));
            Optional<String> name = target.labels().stream()
                    .filter(one ->
                            (!callable || !target.hasLabels() || target.isCallable(one)) && !reserved.contains(one))
                    .sorted(Comparator.comparing((String one) -> names.containsValue(one) != scarce)
                            .thenComparing(one -> !one.equals(oldName(label)))
                            .thenComparing(one -> entry
                                    && target.labelled(Control.GO_SUB, one)
                                            .flatMap(target::soleKeyOf)
                                            .isEmpty()))
                    .filter(one -> (target.hasLabels() || !names.containsValue(one)) && isFoundAs(label, one))
                    .findFirst();
            name.ifPresentOrElse(
                    one -> names.put(labelOf(label), one),
                    () -> faults.add(
                            label.line().origin(),
                            "the " + target.model() + " has no label left for this "
                                    + (entry ? "entry" : callable ? "subroutine" : "place")));
            name.filter(one -> entry).ifPresent(reserved::add);
        }
        faults.refuse();
        starts.forEach((name, copy) -> entries.put(name, requireNonNull(names.get(copy))));
    }

    private String oldName(TargetInstruction label) {
        return original.decoded().labels().stream()
                .filter(old -> old.step() == label.line().origin())
                .map(Label::name)
                .findFirst()
                .orElse("");
    }

    /** Whether, with one more label of this name, each jump to any of them still comes to its own first. */
    private boolean isFoundAs(TargetInstruction label, String name) {
        Predicate<TargetInstruction> hasName = instruction -> instruction.label() != null
                && (labelOf(instruction).equals(labelOf(label)) || name.equals(names.get(labelOf(instruction))));
        List<TargetInstruction> named = code.stream().filter(hasName).toList();
        for (int i = 0; i < named.size(); i++) {
            int found = i;
            while (!named.get(found).is(Control.LABEL)) {
                found = (found + 1) % named.size();
            }
            if (!labelOf(named.get(found)).equals(labelOf(named.get(i)))) {
                return false;
            }
        }
        return true;
    }

    private static Object labelOf(TargetInstruction instruction) {
        return requireNonNull(instruction.label());
    }

    /** The new name of each entry. */
    Map<String, String> entries() {
        return entries;
    }

    /** The new name of a label of the original; of its first copy, if there are several. */
    Optional<String> newNameOf(String old) {
        return code.stream()
                .filter(instruction ->
                        instruction.is(Control.LABEL) && oldName(instruction).equals(old))
                .findFirst()
                .map(label -> names.get(labelOf(label)));
    }

    /** The piece with its label's name. */
    TargetInstruction settle(TargetInstruction instruction) {
        return instruction.label() == null
                ? instruction
                : instruction.with(target.labelled(
                                (Control) instruction.line().operation().action(),
                                requireNonNull(names.get(labelOf(instruction))))
                        .orElseThrow());
    }
}
