package dev.tendigit.hp29c.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.machine.OperationResult;
import dev.tendigit.core.spi.machine.StateFields;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;
import java.util.Arrays;

/** The HP-29C at its keyboard. Its address is the next step to execute, or in PRGM mode the one shown. */
final class Processor extends Machine {
    private static final int REGISTERS_KEPT_WHEN_OFF = 16;

    Processor(MachineModel model) {
        super(model);
        stack.liftEnabled = true;
    }

    @Override
    protected void onKey(Key key) {
        calls &= ~ReturnStack.UNTIL_RETURN;
        Command command = gather(key);
        if (command == null) {
            return;
        }
        Edit edit = InstructionTable.edit(command);
        if (edit != null) {
            edit(edit, command);
        } else if (programMode) {
            record(requireNonNull(InstructionTable.recording(command)));
        } else {
            keyed(command.operation());
        }
    }

    private void record(Instruction instruction) {
        if (address == Ring.STEPS) {
            calls = ReturnStack.EMPTY;
        } else {
            program.insert(++address, instruction);
            stack.liftEnabled = true;
        }
    }

    private void edit(Edit edit, Command command) {
        switch (edit) {
            case SINGLE_STEP -> {
                address = programMode ? Ring.after(address) : address;
                running = singleStep = !programMode;
            }
            case BACK_STEP -> {
                leaveStep();
                address = address <= 1 ? Ring.STEPS : address - 1;
                entry.close();
                stack.liftEnabled |= !programMode;
            }
            case GO_TO_STEP -> {
                address = command.operand() > Ring.STEPS ? 1 : command.operand();
                entry.close();
                stack.liftEnabled = true;
            }
            case DELETE -> {
                if (programMode && address == Ring.TOP) {
                    stack.liftEnabled = true;
                } else if (programMode) {
                    leaveStep();
                    program.delete(address--);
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
        if (address == 1) {
            calls = ReturnStack.EMPTY;
        }
    }

    /** An instruction from the keyboard does not advance the counter, and steers by rules of its own. */
    private void keyed(Operation operation) {
        Action action = operation.action();
        if (action == Control.STOP) {
            entry.close();
            address = nextStep();
            running = true;
        } else if (action == Control.GO_TO || action == Control.GO_SUB) {
            branch(operation);
        } else if (perform(operation) == OperationResult.SKIPS) {
            address = Ring.after(address);
        } else if (action == Control.RETURN) {
            toTop();
        }
    }

    private void branch(Operation operation) {
        Flow flow = ((Ring) program.lowered()).flow(operation, nextStep());
        flow = flow instanceof Flow.Computed computed ? computed.choose(registers.storage[operation.operand()]) : flow;
        if (flow instanceof Flow.Jump jump) {
            perform(operation);
            address = jump.target();
            calls = jump.call() ? ReturnStack.EMPTY : calls;
            running = jump.call();
        } else {
            // A search leaves the top of memory even if it fails.
            address = flow instanceof Flow.Lost ? nextStep() : address;
            fail(operation);
        }
    }

    /** A stepped GSB runs until the first RTN. */
    @Override
    protected void stepByHand(LoweredStep step) {
        running = step.operation().action() == Control.GO_SUB;
        calls = running ? calls | ReturnStack.UNTIL_RETURN : calls & ~ReturnStack.UNTIL_RETURN;
        execute(step);
    }

    @Override
    public void halt() {
        super.halt();
        calls &= ~ReturnStack.UNTIL_RETURN;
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
        address = Ring.TOP;
        calls = ReturnStack.EMPTY;
    }

    @Override
    public int position() {
        return address;
    }

    @Override
    public String panel() {
        if (error) {
            return Display.ERROR;
        }
        if (programMode) {
            return Display.step(
                    address,
                    address == Ring.TOP ? "" : program.listing().at(address).keycodes());
        }
        return entry.isOpen() ? Display.typing(entry) : Display.number(stack.x, format);
    }

    @Override
    public void copy(Machine other) {
        copyCommonParts(other);
    }

    @Override
    protected void describe(StateFields fields) {
        super.describe(fields);
        address = fields.integer("counter", address, Ring.TOP, Ring.STEPS);
        calls = ReturnStack.describe(calls, fields);
    }
}
