package dev.tendigit.core.spi.ring;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Edit;
import dev.tendigit.core.spi.keyboard.InstructionSet;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.machine.OperationResult;
import dev.tendigit.core.spi.machine.StateFields;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;

/** The keyboard of a machine with a {@link RingLowering}. Its address is the next step to execute, or in PRGM mode the one shown. */
public abstract class RingMachine extends Machine {
    private final InstructionSet instructions;

    protected RingMachine(MachineModel model, InstructionSet instructions) {
        super(model);
        this.instructions = instructions;
        stack.liftEnabled = true;
    }

    @Override
    protected void onKey(Key key) {
        // A stepped GSB goes on through the keys of a pause.
        if (!pausing) {
            calls &= ~ReturnStack.UNTIL_RETURN;
        }
        Command command = gather(key);
        if (command != null) {
            obey(command);
        }
    }

    protected final void obey(Command command) {
        Edit edit = instructions.edit(command);
        if (edit != null) {
            edit(edit, command.operand());
        } else if (programMode) {
            record(requireNonNull(instructions.recording(command)));
        } else {
            keyed(command.operation());
        }
    }

    /** Inserts a step after the current one, unless that is the last. */
    protected void record(Instruction instruction) {
        if (address < model.capacity()) {
            program.insert(++address, instruction);
        }
    }

    protected void edit(Edit edit, int operand) {
        switch (edit) {
            case SINGLE_STEP -> {
                address = programMode ? moved(address, 1) : address;
                running = singleStep = !programMode;
            }
            case BACK_STEP -> {
                address = moved(nextStep(), -1);
                entry.close();
                stack.liftEnabled |= !programMode;
            }
            case GO_TO_STEP -> {
                address = operand == RingLowering.TOP ? operand : moved(operand, 0);
                entry.close();
                stack.liftEnabled = true;
            }
            case DELETE -> {
                if (programMode && address != RingLowering.TOP) {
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

    /** An instruction from the keyboard does not advance the counter, and steers by rules of its own. */
    protected void keyed(Operation operation) {
        Action action = operation.action();
        if (action == Control.STOP) {
            entry.close();
            address = nextStep();
            running = true;
        } else if (operation.isJump()) {
            if (branch(operation) && action == Control.GO_SUB) {
                forgetCalls();
                running = true;
            }
        } else if (perform(operation) == OperationResult.SKIPS) {
            address = moved(address, 1);
        } else if (action == Control.RETURN) {
            toTop();
        }
    }

    /** Moves the counter to the target of a keyed GTO or GSB, and tells whether it has one. If not, the operation fails. */
    protected final boolean branch(Operation operation) {
        Flow flow = ((RingLowering) program.lowered()).flow(operation, nextStep());
        flow = flow instanceof Flow.Computed computed ? computed.choose(registers.storage[operation.operand()]) : flow;
        if (flow instanceof Flow.Jump jump) {
            perform(operation);
            address = jump.target();
            return true;
        }
        // A search leaves the top of memory even if it fails.
        address = flow instanceof Flow.Lost ? nextStep() : address;
        fail(operation);
        return false;
    }

    protected final int moved(int step, int places) {
        return RingLowering.moved(step, places, model.capacity());
    }

    protected final void forgetCalls() {
        calls = ReturnStack.EMPTY;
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
    protected void onSwitch() {
        error = false;
        if (!programMode) {
            dropPrefix();
        }
    }

    @Override
    public final void toTop() {
        address = RingLowering.TOP;
        forgetCalls();
    }

    @Override
    public final int position() {
        return address;
    }

    /** The keycodes of the current step; none at the top. */
    protected final String keycodes() {
        return address == RingLowering.TOP ? "" : program.listing().at(address).keycodes();
    }

    @Override
    protected void describe(StateFields fields) {
        super.describe(fields);
        address = fields.integer("counter", address, RingLowering.TOP, model.capacity());
        calls = ReturnStack.describe(calls, model.capacity(), fields);
    }
}
