package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Gives each {@link VirtualRegister} a register of the target. A register keeps its number wherever it can, and the rest go first to
 * registers that the original's machine lacks, where they cannot harm what another program has stored. */
final class RegisterAllocation {
    private final InstructionCatalog target;
    private final SortedMap<VirtualRegister, Integer> places = new TreeMap<>(VirtualRegister.IN_ORDER);

    RegisterAllocation(
            Map<Node, Replacement> replacements,
            InstructionCatalog source,
            InstructionCatalog target,
            StepNotes faults) {
        this.target = target;
        List<Integer> free = target.all(Effect.RECALL).stream()
                .map(line -> line.operation().operand())
                .sorted(Comparator.<Integer, Boolean>comparing(source.model().registers()::contains)
                        .thenComparing(Comparator.naturalOrder()))
                .collect(Collectors.toCollection(ArrayList::new));
        SortedMap<VirtualRegister, List<Node>> users = new TreeMap<>(VirtualRegister.IN_ORDER);
        replacements.forEach((node, replacement) -> replacement.all().forEach(instruction -> {
            VirtualRegister slot = instruction.slot();
            free.removeAll(instruction.line().operation().footprint().borrows().registerNumbers());
            if (slot != null) {
                users.computeIfAbsent(slot, unknown -> new ArrayList<>()).add(node);
                if (instruction.isTest()) {
                    // A counter has only one register.
                    places.put(slot, instruction.line().operation().operand());
                }
            }
        }));
        int room = free.size();
        free.removeAll(places.values());
        for (VirtualRegister slot : users.keySet()) {
            if (slot.kind() == VirtualRegister.Kind.REGISTER
                    && !places.containsKey(slot)
                    && free.remove((Integer) slot.number())) {
                places.put(slot, slot.number());
            }
        }
        List<VirtualRegister> unplaced = new ArrayList<>(users.keySet());
        unplaced.removeAll(places.keySet());
        while (!unplaced.isEmpty() && !free.isEmpty()) {
            places.put(unplaced.remove(0), free.remove(0));
        }
        String text = "no register is left for "
                + unplaced.stream().map(VirtualRegister::toString).distinct().collect(Collectors.joining(", "))
                + ": the program needs " + users.size() + " registers, and the " + target.model() + " has " + room
                + " that it can use";
        unplaced.forEach(slot -> requireNonNull(users.get(slot)).forEach(node -> faults.add(node.step(), text)));
    }

    /** Where the slots of one kind went, by their numbers. */
    SortedMap<Integer, Integer> of(VirtualRegister.Kind kind) {
        SortedMap<Integer, Integer> numbers = new TreeMap<>();
        places.forEach((slot, register) -> {
            if (slot.kind() == kind) {
                numbers.put(slot.number(), register);
            }
        });
        return numbers;
    }

    /** The piece with its register. */
    TargetInstruction settle(TargetInstruction instruction) {
        Operation like = instruction.line().operation();
        if (instruction.slot() == null) {
            return instruction;
        }
        int register = requireNonNull(places.get(instruction.slot()));
        return instruction.with(target.find(
                        like.action(),
                        other -> other.operand() == register && other.function().equals(like.function()))
                .orElseThrow());
    }
}
