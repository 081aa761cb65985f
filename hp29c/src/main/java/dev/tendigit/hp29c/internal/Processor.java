package dev.tendigit.hp29c.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.machine.Decoded;
import dev.tendigit.core.spi.machine.Fields;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Comparison;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Typing;
import dev.tendigit.hp29c.internal.arithmetic.Statistics;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The HP-29C at work: what its commands do from the keyboard and as program steps. */
final class Processor extends Machine {
    private static final int REGISTERS_KEPT_WHEN_OFF = 16;

    /** A GTO i or GSB i that counts back needs 85 ms in all, and no search. */
    private static final int TICKS_TO_COUNT_BACK = 85 * TICKS_PER_MILLISECOND;

    private final ReturnStack returnStack = new ReturnStack();

    /** The next step to execute, or in PRGM mode the one shown; 0 at the top of memory. */
    private int counter;

    /** Whether a single-stepped GSB is running, which stops at the first RTN. */
    private boolean untilReturn;

    Processor(MachineModel model) {
        super(model);
        stack.liftEnabled = true;
    }

    @Override
    protected void onKey(Key key) {
        untilReturn = false;
        Command command = gather(key);
        if (command == null) {
            return;
        }
        if (command.action() instanceof Edit edit) {
            edit(edit, command);
        } else if (programMode) {
            record(requireNonNull(InstructionTable.recording(command)));
        } else {
            execute(command, false);
        }
    }

    private void record(Instruction instruction) {
        if (counter == Ring.STEPS) {
            returnStack.clear();
        } else {
            program.insert(++counter, instruction);
            stack.liftEnabled = true;
        }
    }

    private void edit(Edit edit, Command command) {
        switch (edit) {
            case SINGLE_STEP -> {
                counter = programMode ? Ring.after(counter) : counter;
                running = singleStep = !programMode;
            }
            case BACK_STEP -> {
                leaveStep();
                counter = counter <= 1 ? Ring.STEPS : counter - 1;
                entry.close();
                stack.liftEnabled |= !programMode;
            }
            case GO_TO_STEP -> {
                counter = command.operand() > Ring.STEPS ? 1 : command.operand();
                entry.close();
                stack.liftEnabled = true;
            }
            case DELETE -> {
                if (programMode && counter == 0) {
                    stack.liftEnabled = true;
                } else if (programMode) {
                    leaveStep();
                    program.delete(counter--);
                }
            }
            case CLEAR_PROGRAM -> {
                if (programMode) {
                    program.clear();
                    toTop();
                    stack.liftEnabled = true;
                }
            }
            case CLEAR_PREFIX -> {}
        }
    }

    /** Going back from step 01 empties the return stack. */
    private void leaveStep() {
        if (counter == 1) {
            returnStack.clear();
        }
    }

    @Override
    public void step() {
        counter = nextStep();
        Command command = InstructionTable.command(program.code(counter));
        steps++;
        ticks += Timing.of(command, registers.angle);
        if (singleStep) {
            singleStep = false;
            running = untilReturn = command.action() == Control.GO_SUB;
        }
        execute(command, true);
    }

    private void execute(Command command, boolean asStep) {
        int current = counter;
        counter = asStep ? Ring.after(counter) : counter;
        if (command.action() instanceof Typing key && (key != Typing.CHS || entry.isOpen())) {
            type(key, command.operand());
            return;
        }
        if (command.action() == Control.PAUSE) {
            paused = Digits.asText(panel());
        }
        entry.close();
        if (command.action() == Control.RUN_STOP && !asStep) {
            counter = nextStep();
            running = true;
        } else if (carryOut(command, current, asStep)) {
            stack.liftEnabled = command.lift().after(stack.liftEnabled);
        } else {
            counter = asStep ? current : counter;
            error = true;
            halt();
        }
    }

    /** False for an Error, which changes nothing. */
    private boolean carryOut(Command command, int current, boolean asStep) {
        Action action = command.action();
        if (action instanceof Operation operation) {
            return perform(operation, command);
        }
        if (action instanceof Comparison comparison) {
            counter = holds(comparison, command) ? counter : Ring.after(counter);
        } else if (action == Typing.CHS) {
            stack.x = -stack.x;
        } else {
            switch ((Control) action) {
                case GO_TO, GO_SUB -> {
                    return branch(command, Math.max(current, 1), asStep);
                }
                case RETURN -> returnFromSubroutine(asStep);
                case RUN_STOP -> halt();
                case SUM_PLUS, SUM_MINUS ->
                    stack.replaceX(
                            Statistics.accumulate(registers.storage, stack.y, stack.x, action == Control.SUM_MINUS));
                case CLEAR_SUMS -> Statistics.clear(registers.storage);
                case PAUSE -> {}
            }
        }
        return true;
    }

    private boolean branch(Command command, int current, boolean asStep) {
        long k = command.operand();
        if (k == Command.INDIRECT) {
            long pointer = registers.storage[0];
            k = Packed.exponent(pointer) > 2 ? 100 : Long.signum(pointer) * Packed.fixed(pointer, 0);
        }
        if (k > 9 || k < -99) {
            return false;
        }
        int target = k < 0 ? Ring.before(current, (int) -k) : Ring.findLabel(program, (int) k, current);
        if (target == Ring.NOT_FOUND) {
            counter = current;
            return false;
        }
        if (asStep) {
            ticks += k < 0 ? TICKS_TO_COUNT_BACK - command.time() : Ring.searchTicks(program, current, target);
        }
        if (command.action() == Control.GO_SUB && asStep) {
            returnStack.push(current);
            nesting++;
        } else if (command.action() == Control.GO_SUB) {
            returnStack.clear();
            running = true;
        }
        counter = target;
        return true;
    }

    private void returnFromSubroutine(boolean asStep) {
        if (!asStep) {
            toTop();
        } else if (returnStack.isEmpty()) {
            halt();
        } else {
            counter = Ring.after(returnStack.pop());
            nesting--;
            if (untilReturn) {
                halt();
            }
        }
    }

    @Override
    protected long limited(long result) {
        if (Packed.overflows(result)) {
            halt();
        }
        return Packed.limit(result);
    }

    @Override
    protected boolean storeResult(int register, long result) {
        if (Packed.overflows(result)) {
            return false;
        }
        registers.storage[register] = Packed.limit(result);
        return true;
    }

    @Override
    protected void afterCounting(long value) {
        counter = Math.abs(value) < Packed.ONE ? Ring.after(counter) : counter;
    }

    @Override
    public void halt() {
        super.halt();
        untilReturn = false;
    }

    @Override
    public boolean canBeStoppedByHand() {
        return !entry.isOpen();
    }

    @Override
    protected void onSwitch() {
        error = false;
        if (!programMode) {
            dropPrefix();
        }
    }

    /** Continuous Memory keeps X, the program, the display format and the first sixteen registers. */
    @Override
    public void powerCycle() {
        halt();
        error = false;
        entry.close();
        dropPrefix();
        toTop();
        stack.y = stack.z = stack.t = stack.lastX = Packed.ZERO;
        stack.liftEnabled = true;
        Arrays.fill(registers.storage, REGISTERS_KEPT_WHEN_OFF, registers.storage.length, Packed.ZERO);
        registers.angle = AngleMode.DEG;
    }

    @Override
    public void toTop() {
        counter = 0;
        returnStack.clear();
    }

    @Override
    public int nextStep() {
        return Math.max(counter, 1);
    }

    @Override
    public int position() {
        return counter;
    }

    @Override
    public void moveTo(int position) {
        counter = position;
    }

    @Override
    public @Nullable Decoded decode(int position) {
        return Decoder.decode(program, position, registers.angle);
    }

    @Override
    public String panel() {
        if (error) {
            return Display.ERROR;
        }
        if (programMode) {
            return Display.step(
                    counter, counter == 0 ? "" : program.listing().at(counter).keycodes());
        }
        return entry.isOpen() ? Display.typing(entry) : Display.number(stack.x, format);
    }

    @Override
    protected void describe(Fields fields) {
        super.describe(fields);
        counter = fields.integer("counter", counter, 0, Ring.STEPS);
        returnStack.describe(fields);
        untilReturn = fields.flag("untilReturn", untilReturn);
    }
}
