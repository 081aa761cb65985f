package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The registers and flags whose places on the target are forced, because its instructions work on just those. */
final class RegisterPlan {
    private final InstructionCatalog target;
    private final Map<Integer, Integer> fixed = new HashMap<>();
    private final Map<Integer, Integer> flags = new TreeMap<>();
    private Places indexed = Places.NONE;
    private boolean keepsSums;

    RegisterPlan(OriginalProgram original, InstructionCatalog target) {
        this.target = target;
        original.operations()
                .filter(Operation::isIndirect)
                .forEach(operation -> target.like(operation).ifPresent(twin -> planIndex(operation, twin.operation())));
        Map<RewriteRules.Sum, Integer> ours = original.catalog().rewriteRules().sums();
        Map<RewriteRules.Sum, Integer> theirs = target.rewriteRules().sums();
        // Registers that an index may name cannot move to the target's sums.
        if (indexed.isEmpty()
                && theirs.keySet().containsAll(ours.keySet())
                && original.operations().anyMatch(RegisterPlan::usesSums)) {
            keepsSums = true;
            ours.forEach((sum, number) -> fixed.put(number, theirs.get(sum)));
        }
        planFlags(original);
    }

    private void planIndex(Operation ours, Operation theirs) {
        fixed.put(ours.operand(), theirs.operand());
        if (!ours.isJump() && ours.action() != Effect.DISPLAY_DIGITS) {
            indexed = ours.registers()
                    .among(theirs.registers())
                    .without(Places.register(ours.operand()))
                    .without(Places.register(theirs.operand()));
        }
    }

    /** Flags stay flags if the target has enough that change only when they are told to. */
    private void planFlags(OriginalProgram original) {
        List<Integer> used = original.flags();
        List<Integer> free = plainFlags(target);
        if (plainFlags(original.catalog()).containsAll(used) && used.size() <= free.size()) {
            used.stream().filter(free::contains).forEach(flag -> flags.put(flag, flag));
            free.removeAll(used);
            used.forEach(flag -> flags.computeIfAbsent(flag, moved -> free.remove(0)));
        }
    }

    private static List<Integer> plainFlags(InstructionCatalog catalog) {
        return catalog.all(Control.IF_FLAG_ON).stream()
                .map(line -> line.operation().operand())
                .sorted()
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Whether it is a statistics function. */
    static boolean usesSums(Operation operation) {
        return operation.function().signature().reads().hasAny(Places.REGISTERS);
    }

    /** Puts a counter into the register that the target's instruction counts in. */
    void fix(int register, int number) {
        fixed.put(register, number);
    }

    /** The target's register for this one, if there is no choice. */
    Optional<Integer> placeOf(VirtualRegister register) {
        if (register.kind() != VirtualRegister.Kind.REGISTER) {
            return Optional.empty();
        }
        return Optional.ofNullable(fixed.get(register.number()))
                .or(() -> Optional.of(register.number()).filter(indexed::hasRegister));
    }

    /** The original's registers that the target's own instructions work on, with their places. */
    Map<Integer, Integer> fixed() {
        return fixed;
    }

    /** The registers that an index names on both machines. They keep their numbers. */
    Places indexed() {
        return indexed;
    }

    /** Whether the target's own statistics serve. */
    boolean keepsSums() {
        return keepsSums;
    }

    /** The target's flag for each of the original's; none if they become registers. */
    Map<Integer, Integer> flags() {
        return flags;
    }

    /** Whether the target can do this to a register. An error must not strike while the banks are exchanged. */
    boolean allows(Operation access, int number, boolean nonZeroX) {
        boolean mayFail = access.function().signature().canFail() && !nonZeroX;
        return target.access(access, number)
                .filter(lines -> lines.size() == 1 || !mayFail)
                .isPresent();
    }
}
