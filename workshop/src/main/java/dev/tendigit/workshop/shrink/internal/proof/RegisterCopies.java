package dev.tendigit.workshop.shrink.internal.proof;

import dev.tendigit.core.StackRegister;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** For some levels of the stack, a register that holds the same. A proof knows nothing else about values after a test. */
record RegisterCopies(Map<StackRegister, Integer> registers) {
    static final RegisterCopies NONE = new RegisterCopies(Map.of());

    static RegisterCopies in(SymbolicMachine machine, List<Integer> numbers) {
        Map<StackRegister, Integer> registers = new EnumMap<>(StackRegister.class);
        for (StackRegister level : StackRegister.values()) {
            numbers.stream()
                    .filter(number -> machine.register(number) == machine.level(level))
                    .findFirst()
                    .ifPresent(number -> registers.put(level, number));
        }
        return new RegisterCopies(registers);
    }

    /** Those that both have. */
    RegisterCopies and(RegisterCopies other) {
        Map<StackRegister, Integer> both = new EnumMap<>(StackRegister.class);
        both.putAll(registers);
        both.entrySet().retainAll(other.registers.entrySet());
        return new RegisterCopies(both);
    }
}
