package dev.tendigit.core.spi.keyboard;

import static dev.tendigit.core.spi.operation.Operation.doing;
import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Cost;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.OutOfRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The instructions of a model that records each whole command as one byte. A model's subclass adds one row for each: the
 * byte, the keys, the name, the real machine's milliseconds and what the instruction does.
 */
public abstract class InstructionSet {
    private static final int CODES = 256;

    public final Keyboard keyboard;

    private final @Nullable Operation[] operations = new Operation[CODES];
    private final @Nullable Instruction[] instructions = new Instruction[CODES];
    private final Map<Operation, Instruction> byOperation = new HashMap<>();
    private final Map<Operation, Edit> edits = new HashMap<>();

    protected InstructionSet(Keyboard keyboard) {
        this.keyboard = keyboard;
    }

    /** What the byte of a step does. */
    public final Operation operation(int code) {
        return requireNonNull(operations[code]);
    }

    public final @Nullable Instruction instruction(int code) {
        return code >= 0 && code < CODES ? instructions[code] : null;
    }

    /** The step that records this command, or null if it is an {@link Edit}. */
    public final @Nullable Instruction recording(Command command) {
        return byOperation.get(command.operation());
    }

    /** The one step that these keys record, or null if they record none. */
    public final @Nullable List<Instruction> record(List<Key> keys) {
        Command command = keyboard.command(keys);
        Instruction instruction = command == null ? null : recording(command);
        return instruction == null ? null : List.of(instruction);
    }

    /** What a command that is never recorded asks for; null for an instruction. */
    public final @Nullable Edit edit(Command command) {
        return command.action() == Effect.NOTHING ? edits.get(command.operation()) : null;
    }

    protected final void add(int code, String keys, String name, int millis, Action action) {
        add(code, keys, name, millis, doing(action));
    }

    protected final void add(int code, String keys, String name, int millis, Action action, int operand) {
        add(code, keys, name, millis, doing(action).operand(operand));
    }

    /** A function, whose overflow stops a program. */
    protected final void add(int code, String keys, String name, int millis, Effect effect, MathFunction function) {
        angular(code, keys, name, millis, 0, effect, function);
    }

    /** A function that is so many milliseconds quicker in RAD mode, where no angle has to be converted. */
    protected final void angular(
            int code, String keys, String name, int millis, int saved, Effect effect, MathFunction function) {
        Operation.Builder row = doing(effect).function(function).outOfRange(OutOfRange.OVERFLOW_STOPS);
        add(code, keys, name, row.cost(Cost.ofMillis(millis).lessInRadians(saved)));
    }

    protected final void add(int code, String keys, String name, int millis, Operation.Builder row) {
        add(code, keys, name, row.cost(Cost.ofMillis(millis)));
    }

    /** Every row ends here, so a model may override this with a rule for all of them. */
    protected void add(int code, String keys, String name, Operation.Builder row) {
        Command command = keyboard.define(new Command(keyboard.keys(keys), row.named(name)));
        Instruction instruction = new Instruction(code, keycodes(command.keys()), keys, name);
        operations[code] = command.operation();
        instructions[code] = instruction;
        byOperation.put(command.operation(), instruction);
    }

    protected final void addEdit(String keys, String name, Edit edit) {
        Operation operation = doing(Effect.NOTHING).named(name);
        keyboard.define(new Command(keyboard.keys(keys), operation));
        edits.put(operation, edit);
    }

    /** GTO, the point and so many digits go to the step of that number. */
    protected final void addGoToStep(int digits) {
        List<Key> digitKeys = keyboard.keys("0 1 2 3 4 5 6 7 8 9");
        List<Key> prefix = keyboard.keys("GTO .");
        for (int step = 0; step < PowersOfTen.of(digits); step++) {
            String number = Digits.padded(step, digits);
            List<Key> keys = new ArrayList<>(prefix);
            for (int i = 0; i < digits; i++) {
                keys.add(digitKeys.get(number.charAt(i) - '0'));
            }
            Operation operation = doing(Effect.NOTHING).operand(step).named("GTO .".concat(number));
            keyboard.defineUnnamed(new Command(keys, operation));
            edits.put(operation, Edit.GO_TO_STEP);
        }
    }

    /** A digit key shows its place on the keyboard right after a shift key, and its value anywhere else. */
    protected String keycodes(List<Key> keys) {
        StringJoiner shown = new StringJoiner(" ");
        for (int i = 0; i < keys.size(); i++) {
            Key key = keys.get(i);
            if (key.is(".") && i + 1 < keys.size()) {
                shown.add("." + keys.get(++i).name());
            } else {
                boolean shifted = i > 0 && keys.get(i - 1).isShift();
                shown.add(key.isDigit() && !shifted ? "0" + key.name() : "" + key.keycode());
            }
        }
        return shown.toString();
    }
}
