package dev.tendigit.formats.internal.format;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.notation.Vocabulary;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.core.spi.program.CardKind;
import dev.tendigit.core.spi.program.Preset;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The preset that keys in RUN mode leave in a fresh machine, such as those of {@link SetUpKeys}. */
final class KeyedPreset {
    private static final Set<Action> DISPLAY =
            Set.of(Effect.FIX, Effect.SCI, Effect.ENG, Effect.DISPLAY_STYLE, Effect.DISPLAY_DIGITS);
    private static final Set<Action> FLAGS = Set.of(Effect.SET_FLAG, Effect.CLEAR_FLAG);
    private static final Set<Action> HARMLESS = Set.of(Effect.ENTER, Effect.CLEAR_X, Effect.EXCHANGE, Control.RETURN);

    private final Machine machine;
    private final Set<Integer> stored = new HashSet<>();
    private boolean setsDisplay;
    private boolean setsAngle;

    KeyedPreset(Machine machine) {
        this.machine = machine;
    }

    /** Presses the keys of a word, and tells whether they only set something. */
    boolean press(List<Key> word) {
        for (Key key : Vocabulary.after(machine.prefix, word)) {
            Command command = machine.prefix.then(key).command();
            if (command != null && !note(command.operation())) {
                return false;
            }
            machine.press(key);
        }
        return !machine.error;
    }

    private boolean note(Operation operation) {
        Action action = operation.action();
        if (action == Effect.STORE && !operation.isIndirect()) {
            stored.add(operation.operand());
        }
        setsDisplay |= DISPLAY.contains(action);
        setsAngle |= action == Effect.ANGLE_MODE;
        boolean setsLastX = operation.function() == SharedFunction.INTEGER_PART;
        return action instanceof EntryKey
                || action == Effect.STORE
                || (machine.model.hasDataCards() && FLAGS.contains(action))
                || action == Effect.ANGLE_MODE
                || DISPLAY.contains(action)
                || HARMLESS.contains(action)
                || setsLastX;
    }

    Preset preset() {
        Map<Integer, Decimal> registers = new HashMap<>();
        for (int register : machine.model.registers()) {
            if (stored.contains(register) || machine.registers.storage[register] != Packed.ZERO) {
                registers.put(register, Decimal.ofBits(machine.registers.storage[register]));
            }
        }
        Map<StackRegister, Decimal> stack = new EnumMap<>(StackRegister.class);
        for (StackRegister level : StackRegister.values()) {
            if (machine.stack.get(level) != Packed.ZERO) {
                stack.put(level, Decimal.ofBits(machine.stack.get(level)));
            }
        }
        List<Integer> flags =
                machine.model.flags().stream().filter(machine.registers::flag).toList();
        return new Preset(
                registers,
                stack,
                setsDisplay ? machine.registers.format : null,
                setsAngle ? machine.registers.angle : null,
                flags.isEmpty() ? null : flags,
                CardKind.PROGRAM);
    }
}
