package dev.tendigit.workshop.internal.proof;

import dev.tendigit.core.StackRegister;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** For some levels of the stack, a register that holds the same. It is all that a proof remembers across a test. */
record Copies(Map<StackRegister, Integer> registers) {
    static final Copies NONE = new Copies(Map.of());

    static Copies in(Symbolic machine, List<Integer> numbers) {
        Map<StackRegister, Integer> registers = new EnumMap<>(StackRegister.class);
        for (StackRegister level : StackRegister.values()) {
            numbers.stream()
                    .filter(number -> machine.register(number) == machine.level(level))
                    .findFirst()
                    .ifPresent(number -> registers.put(level, number));
        }
        return new Copies(registers);
    }

    /** Those that both have. */
    Copies and(Copies other) {
        Map<StackRegister, Integer> both = new EnumMap<>(StackRegister.class);
        both.putAll(registers);
        both.entrySet().retainAll(other.registers.entrySet());
        return new Copies(both);
    }
}
