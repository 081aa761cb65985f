package dev.tendigit.core.spi.program;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.DisplayFormat;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a file holds besides steps, and puts into the machine when it is loaded. Whatever it lacks is left as it is.
 *
 * @param flags the flags that are set, if the file says; the others are then clear
 */
public record Preset(
        Map<Integer, Decimal> registers,
        Map<StackRegister, Decimal> stack,
        @Nullable DisplayFormat format,
        @Nullable AngleMode angle,
        @Nullable List<Integer> flags,
        CardKind card) {
    public static final Preset NONE = new Preset(Map.of(), Map.of(), null, null);

    public Preset {
        registers = Collections.unmodifiableMap(new TreeMap<>(registers));
        flags = flags == null ? null : List.copyOf(new TreeSet<>(flags));
        stack = Collections.unmodifiableMap(new TreeMap<>(stack));
    }

    /** The preset of a whole program, which leaves the flags alone. */
    public Preset(
            Map<Integer, Decimal> registers,
            Map<StackRegister, Decimal> stack,
            @Nullable DisplayFormat format,
            @Nullable AngleMode angle) {
        this(registers, stack, format, angle, null, CardKind.PROGRAM);
    }

    public Preset withRegisters(Map<Integer, Decimal> changed) {
        return new Preset(changed, stack, format, angle, flags, card);
    }

    public Preset withStack(Map<StackRegister, Decimal> changed) {
        return new Preset(registers, changed, format, angle, flags, card);
    }

    public Preset on(CardKind changed) {
        return new Preset(registers, stack, format, angle, flags, changed);
    }

    /** Only the display format, the angle mode and the flags. */
    public Preset modes() {
        return new Preset(Map.of(), Map.of(), format, angle, flags, CardKind.PROGRAM);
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
