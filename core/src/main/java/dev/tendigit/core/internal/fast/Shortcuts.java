package dev.tendigit.core.internal.fast;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Comparison;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Function;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.SharedFunction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The shortcuts through the program in a machine. They are worked out when first reached, and kept until it changes. */
final class Shortcuts {
    private static final int ANGLE_MODES = AngleMode.values().length;

    private final Machine machine;
    private final @Nullable Shortcut[] known;
    private @Nullable Lowering program;

    Shortcuts(Machine machine) {
        this.machine = machine;
        known = new Shortcut[2 * ANGLE_MODES * (machine.model.capacity() + 2)];
    }

    /** The shortcut from where the machine stands. */
    @SuppressWarnings("ReferenceEquality") // An edit always makes a new lowering, and comparing steps would be slow.
    Shortcut here() {
        if (program != machine.program.lowered()) {
            program = machine.program.lowered();
            Arrays.fill(known, null);
        }
        return at(machine.address, machine.stack.liftEnabled);
    }

    private Shortcut at(int address, boolean liftEnabled) {
        // A step's time may depend on the angle mode, which no shortcut changes.
        int slot = 2 * (ANGLE_MODES * address + machine.registers.angle.ordinal()) + (liftEnabled ? 1 : 0);
        Shortcut shortcut = known[slot];
        if (shortcut == null) {
            shortcut = new Shortcut(address, liftEnabled);
            known[slot] = shortcut;
            new Stages(shortcut).fill();
        }
        return shortcut;
    }

    /** Fills one shortcut's stages with as many of the coming instructions as fit them. */
    private final class Stages {
        private final Shortcut shortcut;
        private int address;
        private boolean lift;

        Stages(Shortcut shortcut) {
            this.shortcut = shortcut;
            address = shortcut.address;
            lift = shortcut.liftEnabled;
        }

        void fill() {
            Node coming = passJumps();
            coming = coming != null && (overwrite(coming) || load(coming)) ? passJumps() : coming;
            coming = coming != null && operate(coming) ? passJumps() : coming;
            coming = coming != null && store(coming) ? passJumps() : coming;
            if (coming != null) {
                test(coming);
            }
            if (shortcut.cost == 0) {
                shortcut.operation = Shortcut.LEAVE;
            } else {
                shortcut.next = at(address, lift);
            }
        }

        /** The instruction at an address, unless its time hangs on X, or it leaves anything pending or out of range. */
        private @Nullable Node ordinary(int from) {
            Lowering lowering = machine.program.lowered();
            Node node = lowering.node(from);
            boolean ordinary = node.cost().byX() == null
                    && Packed.inRange(node.operation().number())
                    && lowering.node(node.next()).point().isPlain()
                    && node.next().prefix().isEmpty();
            return ordinary ? node : null;
        }

        /** Gives the first instruction that does something. A ring of nothing but jumps has none. */
        private @Nullable Node passJumps() {
            for (int passed = 0; passed < 2 * machine.model.capacity(); passed++) {
                Node coming = ordinary(address);
                if (coming == null || !(isJump(coming) || is(coming, Control.LABEL) || is(coming, Effect.NOTHING))) {
                    return coming;
                }
                pass(coming);
            }
            return null;
        }

        private void pass(Node instruction) {
            int ticks = instruction.cost().ticks(machine.registers.angle, Packed.ZERO);
            address = instruction.next().address();
            if (instruction.flow() instanceof Flow.Jump jump) {
                ticks += jump.ticks();
                address = jump.target();
            }
            shortcut.cost += Shortcut.cost(instruction.steps().size(), ticks);
            lift = instruction.operation().lift().after(lift);
        }

        /** A roll down and the lift of a recall undo each other, and so the two only overwrite X. */
        private boolean overwrite(Node coming) {
            boolean rolls =
                    is(coming, Effect.ROLL_DOWN) && coming.operation().lift().after(lift);
            Node after = rolls ? ordinary(coming.next().address()) : null;
            if (after == null || !is(after, Effect.RECALL)) {
                return false;
            }
            pass(coming);
            lift = false;
            return load(after);
        }

        private boolean load(Node coming) {
            if (!is(coming, Effect.NUMBER) && !is(coming, Effect.CLEAR_X) && !is(coming, Effect.RECALL)) {
                return false;
            }
            shortcut.load = is(coming, Effect.RECALL) ? registerOf(coming.operation()) : Shortcut.NUMBER;
            shortcut.number = coming.operation().number();
            shortcut.lifts = lift && !is(coming, Effect.CLEAR_X);
            pass(coming);
            shortcut.loadCost = shortcut.cost;
            shortcut.afterLoad = at(address, lift);
            return true;
        }

        private int registerOf(Operation operation) {
            if (!operation.isIndirect()) {
                return operation.operand();
            }
            shortcut.index = operation.operand();
            shortcut.indexed = operation.registers();
            return Shortcut.INDIRECT;
        }

        private boolean operate(Node coming) {
            Operation operation = coming.operation();
            int kind = operationOf(operation);
            if (kind == Shortcut.NONE
                    || (kind == Shortcut.LAST_X && shortcut.load != Shortcut.NONE)
                    || (operation.isIndirect() && shortcut.load == Shortcut.INDIRECT)) {
                return false;
            }
            shortcut.operation = kind;
            shortcut.lifts = kind == Shortcut.LAST_X ? lift : shortcut.lifts;
            shortcut.register = registerOf(operation);
            shortcut.function = operation.function();
            shortcut.subtracts = operation.function() == SharedFunction.SUBTRACT || is(coming, Control.COUNT_DOWN);
            pass(coming);
            return true;
        }

        private boolean store(Node coming) {
            if (!is(coming, Effect.STORE) || coming.operation().isIndirect()) {
                return false;
            }
            shortcut.store = coming.operation().operand();
            pass(coming);
            return true;
        }

        /** A test that copies X into a register needs the store stage too. */
        private void test(Node coming) {
            int copy = coming.operation().operand();
            if (coming.operation().action() instanceof Comparison comparison
                    && coming.flow() instanceof Flow.Skip skip
                    && (copy == Operation.NO_OPERAND || shortcut.store == Shortcut.NONE)) {
                shortcut.store = copy == Operation.NO_OPERAND ? shortcut.store : copy;
                shortcut.test = comparison;
                pass(coming);
                shortcut.skipCost = Shortcut.cost(0, skip.ticks());
                shortcut.skip = at(skip.target(), lift);
            }
        }
    }

    private static boolean is(Node node, Action action) {
        return node.operation().action() == action;
    }

    private static boolean isJump(Node node) {
        return node.flow() instanceof Flow.Jump jump && !jump.call();
    }

    private static int operationOf(Operation operation) {
        if (!(operation.action() instanceof Effect effect)) {
            boolean counts = operation.action() == Control.COUNT_DOWN || operation.action() == Control.COUNT_UP;
            return counts && !operation.isIndirect() ? Shortcut.COUNT : Shortcut.NONE;
        }
        Function function = operation.function();
        boolean sum = function == SharedFunction.ADD || function == SharedFunction.SUBTRACT;
        return switch (effect) {
            case ENTER -> Shortcut.ENTER;
            case NEGATE -> Shortcut.NEGATE;
            case EXCHANGE -> Shortcut.EXCHANGE;
            case ROLL_DOWN -> Shortcut.ROLL_DOWN;
            case ROLL_UP -> Shortcut.ROLL_UP;
            case LAST_X -> Shortcut.LAST_X;
            case STORE -> operation.isIndirect() ? Shortcut.STORE_RESULT : Shortcut.NONE;
            case STORE_RESULT -> sum ? Shortcut.STORE_SUM : Shortcut.STORE_RESULT;
            case DROP -> sum ? Shortcut.ADD : function == SharedFunction.MULTIPLY ? Shortcut.MULTIPLY : Shortcut.DROP;
            case REPLACE_X -> function instanceof SharedFunction shared ? operationOf(shared) : Shortcut.REPLACE_X;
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
