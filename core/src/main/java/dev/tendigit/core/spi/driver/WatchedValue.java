package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Debugger;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.program.Listing;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What can be watched: a level of the stack, or else a storage register.
 *
 * @param name what messages call it
 */
public record WatchedValue(String name, @Nullable StackRegister level, int register) {
    private static WatchedValue of(StackRegister level) {
        return new WatchedValue(level.name().replace('_', ' '), level, 0);
    }

    public static WatchedValue of(int register, Listing program) {
        return new WatchedValue(program.spellRegister(register), null, register);
    }

    /**
     * The cell that is written so, such as {@code X}, {@code R3} or {@code sum}; or null if the text is not meant for one.
     *
     * @throws InputException if the model has no such register
     */
    public static @Nullable WatchedValue named(String text, Listing program) {
        Integer register = program.names().register(text);
        if (register != null) {
            return of(register, program);
        }
        for (StackRegister level : StackRegister.values()) {
            if (level.name().replace("_", "").equalsIgnoreCase(text.replace(" ", ""))) {
                return of(level);
            }
        }
        Integer lettered = program.model()
                .letteredRegisters()
                .get(text.toUpperCase(Locale.ROOT).replaceFirst("^R ?", ""));
        if (lettered != null) {
            return of(lettered, program);
        }
        return text.matches("(?i)R ?[-.\\d]+")
                ? of(program.model().registerNamed(text.substring(1).strip()), program)
                : null;
    }

    /** As {@link #named}, where nothing but a cell will do. */
    public static WatchedValue required(String text, Listing program) {
        WatchedValue cell = named(text, program);
        if (cell == null) {
            throw unknown(text, program);
        }
        return cell;
    }

    /** The refusal of a word that names no cell. */
    static InputException unknown(String text, Listing program) {
        Set<String> names = program.names().registers().keySet();
        return new InputException(
                "a register is X, Y, Z, T, LASTX" + (names.isEmpty() ? "" : ", " + String.join(", ", names))
                        + " or a number such as R3, unlike " + InputException.quote(text));
    }

    /** Those that are being watched: the stack first. */
    public static List<WatchedValue> watched(Driver calculator) {
        Debugger debugger = calculator.debugger();
        return Stream.concat(
                        debugger.watchedLevels().stream().map(WatchedValue::of),
                        debugger.watches().stream().map(register -> of(register, calculator.program())))
                .toList();
    }

    /** An edit may have given a name another register since, and the name counts. */
    public Decimal in(Calculator calculator) {
        if (level != null) {
            return calculator.get(level);
        }
        Integer now = Listing.of(calculator.program()).names().register(name);
        return calculator.register(now == null ? register : now);
    }

    public void watch(Debugger debugger) {
        if (level == null) {
            debugger.watch(register);
        } else {
            debugger.watch(level);
        }
    }

    public void clearWatch(Debugger debugger) {
        if (level == null) {
            debugger.clearWatch(register);
        } else {
            debugger.clearWatch(level);
        }
    }
}
