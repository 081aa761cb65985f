package dev.tendigit.core.internal.fast;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.machine.Decoded;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Comparison;
import dev.tendigit.core.spi.operation.Function;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.core.spi.operation.Typing;
import dev.tendigit.core.spi.program.Listing;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The shortcuts through the program in a machine. They are worked out when first reached, and kept until it changes. */
final class Shortcuts {
    private static final int ANGLE_MODES = AngleMode.values().length;

    private final Machine machine;
    private final @Nullable Shortcut[] known;
    private @Nullable Listing program;

    Shortcuts(Machine machine) {
        this.machine = machine;
        known = new Shortcut[2 * ANGLE_MODES * (machine.model.capacity() + 1)];
    }

    /** The shortcut from where the machine stands. */
    @SuppressWarnings("ReferenceEquality") // An edit always makes a new listing, and comparing steps would be slow.
    Shortcut here() {
        if (program != machine.program.listing()) {
            program = machine.program.listing();
            Arrays.fill(known, null);
        }
        return at(machine.position(), machine.stack.liftEnabled);
    }

    private Shortcut at(int position, boolean liftEnabled) {
        // A step's time may depend on the angle mode, which no shortcut changes.
        int slot = 2 * (ANGLE_MODES * position + machine.registers.angle.ordinal()) + (liftEnabled ? 1 : 0);
        Shortcut shortcut = known[slot];
        if (shortcut == null) {
            shortcut = new Shortcut(position, liftEnabled);
            known[slot] = shortcut;
            new Stages(shortcut).fill();
        }
        return shortcut;
    }

    /** Fills one shortcut's stages with as many of the coming instructions as fit them. */
    private final class Stages {
        private final Shortcut shortcut;
        private int position;
        private boolean lift;

        Stages(Shortcut shortcut) {
            this.shortcut = shortcut;
            position = shortcut.position;
            lift = shortcut.liftEnabled;
        }

        void fill() {
            Decoded coming = passJumps();
            coming = coming != null && (overwrite(coming) || load(coming)) ? passJumps() : coming;
            coming = coming != null && operate(coming) ? passJumps() : coming;
            coming = coming != null && store(coming) ? passJumps() : coming;
            if (coming != null) {
                test(coming);
            }
            if (shortcut.cost == 0) {
                shortcut.operation = Shortcut.LEAVE;
            } else {
                shortcut.next = at(position, lift);
            }
        }

        /** Gives the first instruction that does something. A ring of nothing but jumps has none. */
        private @Nullable Decoded passJumps() {
            for (int passed = 0; passed < 2 * machine.model.capacity(); passed++) {
                Decoded coming = machine.decode(position);
                if (coming == null
                        || (coming.command().action() != Operation.LABEL
                                && coming.command().action() != Operation.NOTHING)) {
                    return coming;
                }
                pass(coming);
            }
            return null;
        }

        private void pass(Decoded instruction) {
            shortcut.cost += Shortcut.cost(instruction.steps(), instruction.ticks());
            position = instruction.next();
            lift = instruction.command().lift().after(lift);
        }

        /** A roll down and the lift of a recall undo each other, and so the two only overwrite X. */
        private boolean overwrite(Decoded coming) {
            boolean rolls = coming.command().action() == Operation.ROLL_DOWN
                    && coming.command().lift().after(lift);
            Decoded after = rolls ? machine.decode(coming.next()) : null;
            if (after == null || after.command().action() != Operation.RECALL) {
                return false;
            }
            pass(coming);
            lift = false;
            return load(after);
        }

        private boolean load(Decoded coming) {
            Action action = coming.command().action();
            boolean typed = action instanceof Typing && action != Typing.CHS;
            if (!typed && action != Operation.PI && action != Operation.CLEAR_X && action != Operation.RECALL) {
                return false;
            }
            shortcut.load = action == Operation.RECALL ? coming.command().operand() : Shortcut.NUMBER;
            shortcut.number = action == Operation.PI ? Packed.PI : coming.number();
            shortcut.lifts = lift && action != Operation.CLEAR_X;
            pass(coming);
            lift |= typed;
            shortcut.loadCost = shortcut.cost;
            shortcut.afterLoad = at(position, lift);
            return true;
        }

        private boolean operate(Decoded coming) {
            Command command = coming.command();
            shortcut.operation = operationOf(command);
            if (shortcut.operation == Shortcut.LAST_X && shortcut.load != Shortcut.NONE) {
                shortcut.operation = Shortcut.NONE;
            }
            if (shortcut.operation == Shortcut.NONE) {
                return false;
            }
            shortcut.lifts = shortcut.operation == Shortcut.LAST_X ? lift : shortcut.lifts;
            shortcut.register = command.operand();
            shortcut.function = command.function();
            shortcut.subtracts =
                    command.function() == SharedFunction.SUBTRACT || command.action() == Operation.COUNT_DOWN;
            pass(coming);
            return true;
        }

        private boolean store(Decoded coming) {
            if (coming.command().action() != Operation.STORE || coming.command().operand() == Command.INDIRECT) {
                return false;
            }
            shortcut.store = coming.command().operand();
            pass(coming);
            return true;
        }

        /** A test that copies X into a register needs the store stage too. */
        private void test(Decoded coming) {
            int copy = coming.command().operand();
            if (coming.command().action() instanceof Comparison comparison
                    && (copy == Command.NO_OPERAND || shortcut.store == Shortcut.NONE)) {
                shortcut.store = copy == Command.NO_OPERAND ? shortcut.store : copy;
                shortcut.test = comparison;
                pass(coming);
                shortcut.skipCost = Shortcut.cost(0, coming.skipTicks());
                shortcut.skip = at(coming.skip(), lift);
            }
        }
    }

    private static int operationOf(Command command) {
        if (!(command.action() instanceof Operation operation)) {
            return command.action() == Typing.CHS ? Shortcut.NEGATE : Shortcut.NONE;
        }
        Function function = command.function();
        boolean sum = function == SharedFunction.ADD || function == SharedFunction.SUBTRACT;
        return switch (operation) {
            case ENTER -> Shortcut.ENTER;
            case EXCHANGE -> Shortcut.EXCHANGE;
            case ROLL_DOWN -> Shortcut.ROLL_DOWN;
            case ROLL_UP -> Shortcut.ROLL_UP;
            case LAST_X -> Shortcut.LAST_X;
            case STORE -> command.operand() == Command.INDIRECT ? Shortcut.STORE_RESULT : Shortcut.NONE;
            case STORE_RESULT -> sum ? Shortcut.STORE_SUM : Shortcut.STORE_RESULT;
            case DROP -> sum ? Shortcut.ADD : function == SharedFunction.MULTIPLY ? Shortcut.MULTIPLY : Shortcut.DROP;
            case REPLACE_X -> function instanceof SharedFunction shared ? operationOf(shared) : Shortcut.REPLACE_X;
            case COUNT_DOWN, COUNT_UP -> Shortcut.COUNT;
            default -> Shortcut.NONE;
        };
    }

    private static int operationOf(SharedFunction function) {
        return switch (function) {
            case SQUARE -> Shortcut.SQUARE;
            case ABSOLUTE -> Shortcut.ABSOLUTE;
            case FRACTION_PART -> Shortcut.FRACTION_PART;
            default -> Shortcut.REPLACE_X;
        };
    }
}
