package dev.tendigit.core.internal.listing;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.machine.DisplayFormat;
import dev.tendigit.core.spi.machine.Machine;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a file holds besides steps, and puts into the machine when it is loaded. Whatever it lacks is left as it is. */
public record Preset(
        Map<Integer, Decimal> registers,
        Map<StackRegister, Decimal> stack,
        @Nullable DisplayFormat format,
        @Nullable AngleMode angle) {
    public static final Preset NONE = new Preset(Map.of(), Map.of(), null, null);

    public Preset {
        registers = Collections.unmodifiableMap(new TreeMap<>(registers));
        stack = Collections.unmodifiableMap(new TreeMap<>(stack));
    }

    public Decimal register(int number) {
        return registers.getOrDefault(number, Decimal.ZERO);
    }

    /** The registers that are not zero. */
    public Map<Integer, Decimal> usedRegisters() {
        Map<Integer, Decimal> used = new TreeMap<>(registers);
        used.values().removeIf(Decimal::isZero);
        return used;
    }

    public void applyTo(Machine machine) {
        for (Map.Entry<Integer, Decimal> register : registers.entrySet()) {
            machine.registers.storage[register.getKey()] = register.getValue().bits();
        }
        for (Map.Entry<StackRegister, Decimal> level : stack.entrySet()) {
            machine.set(level.getKey(), level.getValue().bits());
        }
        machine.format = format == null ? machine.format : format;
        machine.registers.angle = angle == null ? machine.registers.angle : angle;
    }
}
