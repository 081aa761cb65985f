package dev.tendigit.workshop.internal.translate;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.workshop.internal.draft.Repertoire;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Gives each {@link Slot} a register of the target. A register keeps its number wherever it can, and the rest go first to
 * registers that the original's machine lacks, where they cannot harm what another program has stored. */
final class Allotment {
    private final Repertoire target;
    private final SortedMap<Slot, Integer> places = new TreeMap<>(Slot.IN_ORDER);

    Allotment(Map<Node, Bridge> bridges, Repertoire source, Repertoire target, Remarks faults) {
        this.target = target;
        List<Integer> free = target.all(Effect.RECALL).stream()
                .map(line -> line.operation().operand())
                .sorted(Comparator.<Integer, Boolean>comparing(source.model().registers()::contains)
                        .thenComparing(Comparator.naturalOrder()))
                .collect(Collectors.toCollection(ArrayList::new));
        SortedMap<Slot, List<Node>> users = new TreeMap<>(Slot.IN_ORDER);
        bridges.forEach((node, bridge) -> bridge.all().forEach(piece -> {
            Slot slot = piece.slot();
            free.removeAll(piece.line().operation().footprint().borrows().registerNumbers());
            if (slot != null) {
                users.computeIfAbsent(slot, unknown -> new ArrayList<>()).add(node);
                if (piece.isTest()) {
                    // A counter has only one register.
                    places.put(slot, piece.line().operation().operand());
                }
            }
        }));
        int room = free.size();
        free.removeAll(places.values());
        for (Slot slot : users.keySet()) {
            if (slot.kind() == Slot.Kind.REGISTER
                    && !places.containsKey(slot)
                    && free.remove((Integer) slot.number())) {
                places.put(slot, slot.number());
            }
        }
        List<Slot> homeless = new ArrayList<>(users.keySet());
        homeless.removeAll(places.keySet());
        while (!homeless.isEmpty() && !free.isEmpty()) {
            places.put(homeless.remove(0), free.remove(0));
        }
        String text = "no register is left for "
                + homeless.stream().map(Slot::toString).distinct().collect(Collectors.joining(", "))
                + ": the program needs " + users.size() + " registers, and the " + target.model() + " has " + room
                + " that it can use";
        homeless.forEach(slot -> requireNonNull(users.get(slot)).forEach(node -> faults.add(node.step(), text)));
    }

    /** Where the slots of one kind went, by their numbers. */
    SortedMap<Integer, Integer> of(Slot.Kind kind) {
        SortedMap<Integer, Integer> numbers = new TreeMap<>();
        places.forEach((slot, register) -> {
            if (slot.kind() == kind) {
                numbers.put(slot.number(), register);
            }
        });
        return numbers;
    }

    /** The piece with its register. */
    Piece settle(Piece piece) {
        Operation like = piece.line().operation();
        if (piece.slot() == null) {
            return piece;
        }
        int register = requireNonNull(places.get(piece.slot()));
        return piece.with(target.find(
                        like.action(),
                        other -> other.operand() == register && other.function().equals(like.function()))
                .orElseThrow());
    }
}
