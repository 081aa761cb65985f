package dev.tendigit.core.spi.program;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.DisplayFormat;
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
}
