package dev.tendigit.formats.spi.json;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.driver.Driver;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What can be read off a machine. It is small and quick to take, and is put into words only a field at a time. */
public final class MachineReading {
    /** The fields of {@code run --json}, in order. */
    public static final List<String> FIELDS =
            List.of("display error x y z t lastX registers pauses steps seconds step angle flags stopped".split(" "));

    private static final StackRegister[] LEVELS = StackRegister.values();

    private final String display;
    private final boolean error;
    private final int step;
    private final AngleMode angle;
    private final List<Integer> flagNumbers;
    private final List<Boolean> flags;
    private final long[] stack = new long[LEVELS.length];
    private final long[] registers;

    /** The display is given, since whoever has just pressed the keys has it already. */
    public MachineReading(Calculator calculator, String display) {
        this.display = display;
        error = calculator.error();
        step = calculator.nextStep();
        angle = calculator.angle();
        flagNumbers = calculator.model().flags();
        flags = calculator.flags();
        registers = Driver.of(calculator).registerBits();
        for (StackRegister level : LEVELS) {
            stack[level.ordinal()] = calculator.get(level).bits();
        }
    }

    /** One of the {@link #FIELDS}, for the line of keys that left the machine so. */
    public Object field(String name, Outcome outcome) {
        return switch (name) {
            case "pauses" -> outcome.pauses();
            case "steps" -> outcome.steps();
            case "seconds" -> outcome.seconds();
            case "stopped" -> outcome.stopped().map(stop -> stop.name().toLowerCase(Locale.ROOT));
            default -> field(name);
        };
    }

    Object field(String name) {
        return switch (name) {
            case "display" -> display;
            case "error" -> error;
            case "x" -> level(StackRegister.X);
            case "y" -> level(StackRegister.Y);
            case "z" -> level(StackRegister.Z);
            case "t" -> level(StackRegister.T);
            case "lastX" -> level(StackRegister.LAST_X);
            case "registers" -> registers();
            case "step" -> step;
            case "angle" -> angle.name().toLowerCase(Locale.ROOT);
            case "flags" -> flags();
            default -> throw new IllegalArgumentException(name);
        };
    }

    private String level(StackRegister level) {
        return Decimal.ofBits(stack[level.ordinal()]).toString();
    }

    private Map<String, Object> registers() {
        Map<String, Object> named = new LinkedHashMap<>();
        for (int number = 0; number < registers.length; number++) {
            Decimal value = Decimal.ofBits(registers[number]);
            if (!value.equals(Decimal.ZERO)) {
                named.put(Integer.toString(number), value.toString());
            }
        }
        return named;
    }

    private Map<String, Object> flags() {
        Map<String, Object> named = new LinkedHashMap<>();
        for (boolean flag : flags) {
            named.put(Integer.toString(flagNumbers.get(named.size())), flag);
        }
        return named;
    }
}
