package dev.tendigit.core.internal.fast;

import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.Stack;

/**
 * Runs a program along its {@link Shortcut}s, with the top of the stack in local variables. It stops short of any step
 * that is out of the ordinary (an error, an overflow, a call, a counter running out), and the machine then executes that
 * step by the book. So no model's rules are in here. It allocates nothing.
 */
public final class FastLoop {
    /** The largest budget. More steps could take more ticks than a cost has room for. */
    public static final int MOST_STEPS = 1 << 15;

    /** Between these bounds, every model counts by plain addition and does not skip. */
    private static final long LEAST_COUNTER = Packed.TWO;

    private static final long MOST_COUNTER = Packed.of(Packed.LEAST, 9);

    private final Machine machine;
    private final Shortcuts shortcuts;

    public FastLoop(Machine machine) {
        this.machine = machine;
        shortcuts = new Shortcuts(machine);
    }

    /**
     * Executes fewer than {@code budget} steps, perhaps none. The caller must execute one more before anyone looks at
     * the machine: here a typed number is closed at once, rather than by the step after it.
     */
    public void run(int budget) {
        if (machine.entry.isOpen() || !machine.prefix.isEmpty() || machine.singleStep) {
            return;
        }
        Shortcut first = shortcuts.here();
        if (first.operation != Shortcut.LEAVE) {
            follow(first, Shortcut.cost(budget, 0));
        }
    }

    private void follow(Shortcut first, long budget) {
        Stack stack = machine.stack;
        Registers registers = machine.registers;
        long[] storage = registers.storage;
        long x = stack.x;
        long y = stack.y;
        long left = budget;
        Shortcut step = first;
        while (step.cost < left) {
            int load = step.load;
            if (load != Shortcut.NONE) {
                if (load == Shortcut.INDIRECT && (load = registers.namedBy(step.index, step.indexed)) < 0) {
                    break;
                }
                y = step.lifts ? liftOver(stack, y, x) : y;
                x = load >= 0 ? storage[load] : step.number;
            }
            if (step.operation != Shortcut.NONE) {
                boolean ordinary = true;
                switch (step.operation) {
                    case Shortcut.ENTER -> y = liftOver(stack, y, x);
                    case Shortcut.EXCHANGE -> {
                        long old = x;
                        x = y;
                        y = old;
                    }
                    case Shortcut.ROLL_DOWN -> {
                        long old = x;
                        x = y;
                        y = drop(stack);
                        stack.t = old;
                    }
                    case Shortcut.ROLL_UP -> {
                        long old = stack.t;
                        y = liftOver(stack, y, x);
                        x = old;
                    }
                    case Shortcut.LAST_X -> {
                        y = step.lifts ? liftOver(stack, y, x) : y;
                        x = stack.lastX;
                    }
                    case Shortcut.NEGATE -> x = -x;
                    case Shortcut.ABSOLUTE -> {
                        stack.lastX = x;
                        x = Math.abs(x);
                    }
                    case Shortcut.FRACTION_PART -> {
                        stack.lastX = x;
                        x = Arithmetic.fractionPart(x);
                    }
                    case Shortcut.ADD, Shortcut.MULTIPLY, Shortcut.DROP -> {
                        long result = step.operation == Shortcut.ADD
                                ? Arithmetic.add(y, Packed.negatedIf(step.subtracts, x))
                                : step.operation == Shortcut.MULTIPLY
                                        ? Arithmetic.multiply(y, x)
                                        : step.function.apply(y, x, registers);
                        ordinary = Packed.inRange(result);
                        if (ordinary) {
                            stack.lastX = x;
                            x = result;
                            y = drop(stack);
                        }
                    }
                    case Shortcut.SQUARE, Shortcut.REPLACE_X -> {
                        long result = step.operation == Shortcut.SQUARE
                                ? Arithmetic.multiply(x, x)
                                : step.function.apply(y, x, registers);
                        ordinary = Packed.inRange(result);
                        if (ordinary) {
                            stack.lastX = x;
                            x = result;
                        }
                    }
                    case Shortcut.STORE_SUM, Shortcut.STORE_RESULT -> ordinary = store(step, x, registers);
                    case Shortcut.COUNT -> ordinary = count(step, storage);
                    default -> ordinary = false;
                }
                if (!ordinary) {
                    left -= step.loadCost;
                    step = step.afterLoad;
                    break;
                }
            }
            if (step.store != Shortcut.NONE) {
                storage[step.store] = x;
            }
            left -= step.cost;
            if (step.test == null || step.test.holds(x, y)) {
                step = step.next;
            } else {
                left -= step.skipCost;
                step = step.skip;
            }
        }
        stack.x = x;
        stack.y = y;
        stack.liftEnabled = step.liftEnabled;
        machine.address = step.address;
        machine.steps += (budget - left) >> Integer.SIZE;
        machine.ticks += (int) (budget - left);
    }

    private static boolean store(Shortcut step, long x, Registers registers) {
        int register = step.register >= 0 ? step.register : registers.namedBy(step.index, step.indexed);
        if (register < 0) {
            return false;
        }
        long old = registers.storage[register];
        long result = step.operation == Shortcut.STORE_SUM
                ? Arithmetic.add(old, Packed.negatedIf(step.subtracts, x))
                : step.function.apply(old, x, registers);
        if (!Packed.inRange(result)) {
            return false;
        }
        registers.storage[register] = result;
        return true;
    }

    private static boolean count(Shortcut step, long[] storage) {
        long counter = storage[step.register];
        if (counter < LEAST_COUNTER || counter > MOST_COUNTER) {
            return false;
        }
        storage[step.register] = Arithmetic.count(counter, step.subtracts);
        return true;
    }

    /** Lifts the stack, and gives the new Y. */
    private static long liftOver(Stack stack, long y, long x) {
        stack.t = stack.z;
        stack.z = y;
        return x;
    }

    /** Drops the stack, and gives the new Y. */
    private static long drop(Stack stack) {
        long y = stack.z;
        stack.z = stack.t;
        return y;
    }
}
