package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gives each {@link VirtualRegister} a register of the target. A register keeps its number wherever it can, and the rest
 * go first to registers that the original's machine lacks, where they cannot harm what another program has stored.
 */
final class RegisterAllocation {
    private record Use(Node node, Operation access) {}

    private final InstructionCatalog target;
    private final RegisterPlan plan;
    private final SortedMap<VirtualRegister, List<Use>> uses = new TreeMap<>(VirtualRegister.IN_ORDER);
    private final SortedMap<VirtualRegister, Integer> places = new TreeMap<>(VirtualRegister.IN_ORDER);

    RegisterAllocation(
            Map<Node, Replacement> replacements,
            RegisterPlan plan,
            InstructionCatalog source,
            InstructionCatalog target,
            StepNotes faults) {
        this.target = target;
        this.plan = plan;
        List<Integer> free = candidates(source);
        replacements.forEach((node, replacement) -> replacement.all().forEach(instruction -> {
            Operation operation = instruction.line().operation();
            free.removeAll(operation.footprint().borrows().registerNumbers());
            if (instruction.slot() != null) {
                uses.computeIfAbsent(instruction.slot(), unknown -> new ArrayList<>())
                        .add(new Use(node, operation));
            }
        }));
        int room = free.size();
        plan.fixed().forEach((register, number) -> places.put(VirtualRegister.register(register), number));
        uses.forEach((register, all) -> plan.placeOf(register).ifPresent(number -> {
            places.put(register, number);
            all.stream()
                    .filter(use -> target.access(use.access(), number).isEmpty())
                    .forEach(use -> faults.add(
                            use.node().step(),
                            register.nameOn(source.model()) + " must keep its number for the index, and the "
                                    + target.model() + " reaches it only indirectly"));
        }));
        free.removeAll(places.values());
        free.removeAll(plan.keepsSums() ? target.rewriteRules().sums().values() : List.of());
        List<VirtualRegister> unplaced = place(free);
        String text = "no register is left for "
                + unplaced.stream()
                        .map(register -> register.nameOn(source.model()))
                        .distinct()
                        .collect(Collectors.joining(", "))
                + ": the program needs " + (places.size() + unplaced.size()) + " registers, and the " + target.model()
                + " has " + room + " that it can use";
        unplaced.forEach(register ->
                usesOf(register).forEach(use -> faults.add(use.node().step(), text)));
    }

    /** In order of choice. Of those that an index may name, the highest is the least likely to be meant. */
    private List<Integer> candidates(InstructionCatalog source) {
        Operation recall = target.doing(Effect.RECALL).operation();
        return target.model().registers().stream()
                .filter(number -> target.access(recall, number).isPresent())
                .sorted(Comparator.comparing((Integer number) ->
                                plan.indexed().hasRegister(number) ? Places.MOST_REGISTERS - number : 0)
                        .thenComparing(
                                number -> target.withOperand(recall, number).isEmpty())
                        .thenComparing(source.model().registers()::contains)
                        .thenComparing(Comparator.naturalOrder()))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Gives those that find no place. The ones that the fewest registers can serve choose first. */
    private List<VirtualRegister> place(List<Integer> free) {
        for (VirtualRegister register : uses.keySet()) {
            if (register.kind() == VirtualRegister.Kind.REGISTER
                    && !places.containsKey(register)
                    && usesOf(register).stream()
                            .allMatch(use -> target.withOperand(use.access(), register.number())
                                    .isPresent())
                    && free.remove((Integer) register.number())) {
                places.put(register, register.number());
            }
        }
        List<VirtualRegister> unplaced = new ArrayList<>(uses.keySet());
        unplaced.removeAll(places.keySet());
        unplaced.sort(
                Comparator.comparingLong(register -> serving(register, free).count()));
        for (VirtualRegister register : unplaced) {
            serving(register, free).findFirst().ifPresent(number -> places.put(register, number));
            free.removeAll(places.values());
        }
        unplaced.removeAll(places.keySet());
        return unplaced;
    }

    private Stream<Integer> serving(VirtualRegister register, List<Integer> free) {
        return free.stream()
                .filter(number -> usesOf(register).stream().allMatch(use -> plan.allows(use.access(), number, false)));
    }

    private List<Use> usesOf(VirtualRegister register) {
        return requireNonNull(uses.get(register));
    }

    /** Where the registers of one kind went, by their numbers. */
    SortedMap<Integer, Integer> of(VirtualRegister.Kind kind) {
        SortedMap<Integer, Integer> numbers = new TreeMap<>();
        places.forEach((register, number) -> {
            if (register.kind() == kind) {
                numbers.put(register.number(), number);
            }
        });
        return numbers;
    }

    /** The registers that an index names alike on both machines: those that nothing else has taken. */
    Places indexed() {
        return places.entrySet().stream()
                .filter(place -> !place.getKey().equals(VirtualRegister.register(place.getValue())))
                .map(place -> Places.register(place.getValue()))
                .reduce(plan.indexed(), Places::without);
    }

    /** The target's registers that hold something of the original's. */
    Places kept() {
        return places.entrySet().stream()
                .filter(place -> place.getKey().kind() != VirtualRegister.Kind.SPARE)
                .map(place -> Places.register(place.getValue()))
                .reduce(indexed(), Places::and);
    }

    /** The instruction with its register, and whatever it takes to reach that. */
    Stream<TargetInstruction> settle(TargetInstruction instruction) {
        Operation like = instruction.line().operation();
        if (instruction.is(Effect.CLEAR_REGISTERS) && !like.registers().has(kept())) {
            // Both banks are then zero, so they need not be exchanged back.
            return Stream.of(instruction, instruction.plain(target.doing(Effect.EXCHANGE_BANKS)), instruction);
        }
        if (instruction.slot() == null) {
            return Stream.of(instruction);
        }
        return target.access(like, requireNonNull(places.get(instruction.slot()))).orElseThrow().stream()
                .map(line -> line.is(like.action()) ? instruction.with(line) : instruction.plain(line));
    }
}
