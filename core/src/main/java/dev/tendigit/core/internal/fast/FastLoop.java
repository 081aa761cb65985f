package dev.tendigit.core.internal.fast;

import dev.tendigit.core.internal.machine.Machine;
import dev.tendigit.core.internal.number.Arithmetic;
import dev.tendigit.core.internal.number.Packed;
import dev.tendigit.core.internal.operation.Registers;
import dev.tendigit.core.internal.operation.Stack;

/**
 * Runs a program along its {@link Shortcut}s, in one flat switch with the top of the stack in local variables. It stops
 * short of any step that is out of the ordinary (an error, an overflow, a call, a counter running out), and the machine
 * then executes that step by the book. So no model's rules are in here. It allocates nothing.
 */
public final class FastLoop {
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
        if (first.kind != Shortcut.LEAVE) {
            follow(first, budget);
        }
    }

    private void follow(Shortcut first, int budget) {
        Stack stack = machine.stack;
        Registers registers = machine.registers;
        long[] storage = registers.storage;
        long x = stack.x;
        long y = stack.y;
        long ticks = 0;
        int left = budget;
        Shortcut step = first;
        run:
        while (step.steps < left) {
            Shortcut next = step.next;
            switch (step.kind) {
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
                case Shortcut.NEGATE -> x = -x;
                case Shortcut.NUMBER -> {
                    y = step.lifts ? liftOver(stack, y, x) : y;
                    x = step.number;
                }
                case Shortcut.LAST_X -> {
                    y = step.lifts ? liftOver(stack, y, x) : y;
                    x = stack.lastX;
                }
                case Shortcut.RECALL -> {
                    int register = step.register >= 0 ? step.register : registers.indirect();
                    if (register < 0) {
                        break run;
                    }
                    y = step.lifts ? liftOver(stack, y, x) : y;
                    x = storage[register];
                }
                case Shortcut.STORE -> {
                    int register = step.register >= 0 ? step.register : registers.indirect();
                    if (register < 0) {
                        break run;
                    }
                    storage[register] = x;
                }
                case Shortcut.STORE_SUM, Shortcut.STORE_RESULT -> {
                    int register = step.register >= 0 ? step.register : registers.indirect();
                    if (register < 0) {
                        break run;
                    }
                    long result = step.kind == Shortcut.STORE_SUM
                            ? Arithmetic.add(storage[register], Packed.negatedIf(step.subtracts, x))
                            : step.function.apply(storage[register], x, registers);
                    if (!Packed.inRange(result)) {
                        break run;
                    }
                    storage[register] = result;
                }
                case Shortcut.ADD_NUMBER -> {
                    long result = Arithmetic.add(x, Packed.negatedIf(step.subtracts, step.number));
                    if (!Packed.inRange(result)) {
                        break run;
                    }
                    // The lift and the drop cancel, except that T is lost.
                    stack.t = stack.z;
                    stack.lastX = step.number;
                    x = result;
                }
                case Shortcut.ADD, Shortcut.MULTIPLY, Shortcut.DROP -> {
                    long result = step.kind == Shortcut.ADD
                            ? Arithmetic.add(y, Packed.negatedIf(step.subtracts, x))
                            : step.kind == Shortcut.MULTIPLY
                                    ? Arithmetic.multiply(y, x)
                                    : step.function.apply(y, x, registers);
                    if (!Packed.inRange(result)) {
                        break run;
                    }
                    stack.lastX = x;
                    x = result;
                    y = drop(stack);
                }
                case Shortcut.SQUARE, Shortcut.REPLACE_X -> {
                    long result = step.kind == Shortcut.SQUARE
                            ? Arithmetic.multiply(x, x)
                            : step.function.apply(y, x, registers);
                    if (!Packed.inRange(result)) {
                        break run;
                    }
                    stack.lastX = x;
                    x = result;
                }
                case Shortcut.FRACTION_PART -> {
                    stack.lastX = x;
                    x = Arithmetic.fractionPart(x);
                }
                case Shortcut.COMPARE -> {
                    if (step.register >= 0) {
                        storage[step.register] = x;
                    }
                    if (!step.comparison.holds(x, y)) {
                        ticks += step.skipTicks;
                        next = step.skip;
                    }
                }
                case Shortcut.COUNT -> {
                    long counter = storage[step.register];
                    if (counter < LEAST_COUNTER || counter > MOST_COUNTER) {
                        break run;
                    }
                    storage[step.register] = Arithmetic.count(counter, step.subtracts);
                }
                default -> {
                    break run;
                }
            }
            left -= step.steps;
            ticks += step.ticks;
            step = next;
        }
        stack.x = x;
        stack.y = y;
        stack.liftEnabled = step.liftEnabled;
        machine.moveTo(step.position);
        machine.steps += budget - left;
        machine.ticks += ticks;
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
