package dev.tendigit.hp65.internal;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.machine.OperationResult;
import dev.tendigit.core.spi.machine.StateFields;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.hp65.internal.ReturnPoint.Mode;

/** The HP-65 at its keyboard. */
final class Processor extends Machine {
    private final Listing defaultProgram;

    /** CHS on zero shows a minus sign, until the next item. */
    private boolean minusShown;

    Processor(MachineModel model, Listing defaultProgram) {
        super(model);
        this.defaultProgram = defaultProgram;
        program.load(defaultProgram);
        address = Memory.TOP;
        calls = ReturnPoint.RULES.atTop();
    }

    @Override
    protected void onKey(Key key) {
        if (programMode) {
            prefix = new Editor(this).edit(prefix, key);
        } else if (!key.is("SST")) {
            Command command = gather(key);
            keyed(command == null ? InstructionTable.PREFIX : command.operation());
        } else if (address != Memory.MARKER) {
            running = singleStep = true;
        } else {
            address = Memory.TOP;
            entry.close();
            minusShown = false;
        }
    }

    /** An instruction from the keyboard steers by rules of its own. */
    private void keyed(Operation operation) {
        Action action = operation.action();
        noteMinus(action);
        if (action == Control.STOP) {
            entry.close();
            running = true;
        } else if (perform(operation) == OperationResult.SKIPS) {
            address = ((Memory) program.lowered()).skipFrom(address);
        } else if (action == Control.RETURN) {
            toTop();
            setMode(Mode.RETURN);
        } else if (action == Control.GO_TO) {
            goTo(operation.label());
        } else if (action == Control.GO_SUB) {
            goTo(operation.label());
            setMode(Mode.STOP);
            running = true;
        }
    }

    private void goTo(String label) {
        int target = ((Memory) program.lowered()).search(label, address);
        if (target == Memory.NOT_FOUND) {
            goBack(ReturnPoint.Way.GIVE_UP);
        } else {
            address = target;
        }
    }

    /** A stepped RTN does not return, and a stepped call runs its whole subroutine. */
    @Override
    protected void stepByHand(LoweredStep step) {
        Action action = step.operation().action();
        noteMinus(action);
        if (action == Control.RETURN) {
            setMode(Mode.STOP);
        }
        execute(step);
        if (action == Control.GO_SUB) {
            setMode(Mode.RETURN_AND_STOP);
            running = true;
        }
    }

    private void noteMinus(Action action) {
        minusShown = action == EntryKey.CHS && stack.x == Packed.ZERO && !entry.isExponentOpen();
    }

    private void setMode(Mode mode) {
        calls = ReturnPoint.of(ReturnPoint.back(calls), mode);
    }

    @Override
    public void halt() {
        super.halt();
        entry.close();
    }

    @Override
    public void set(StackRegister level, long value) {
        super.set(level, value);
        minusShown &= level != StackRegister.X;
    }

    @Override
    public boolean canBeStoppedByHand() {
        return prefix.isEmpty();
    }

    @Override
    protected void onSwitch() {
        dropPrefix();
        minusShown = false;
    }

    /** Nothing survives but the position of the mode switch. */
    @Override
    public void powerCycle() {
        Processor fresh = new Processor(model, defaultProgram);
        fresh.programMode = programMode;
        restore(fresh.snapshot());
    }

    @Override
    public void toTop() {
        address = Memory.TOP;
        calls = ReturnPoint.of(ReturnPoint.NONE, ReturnPoint.mode(calls));
    }

    /** The pointer: the step last executed or recorded. */
    @Override
    public int position() {
        return address - 1;
    }

    @Override
    public String panel() {
        if (programMode && !error) {
            String keycodes = address == Memory.TOP
                    ? "00 00"
                    : program.listing().at(position()).keycodes();
            return Display.step(
                    keycodes, program.code(Codes.STEPS) != model.filler().code(), address == Memory.MARKER);
        }
        String shown = entry.isOpen() ? Display.typing(entry) : Display.number(stack.x, format);
        return minusShown ? "-" + shown.substring(1) : shown;
    }

    @Override
    public void copy(Machine other) {
        copyCommonParts(other);
        minusShown = ((Processor) other).minusShown;
    }

    /** A snapshot names the pointers, each of which is one less than its address. */
    @Override
    protected void describe(StateFields fields) {
        super.describe(fields);
        address = fields.integer("pointer", position(), 0, Codes.STEPS) + 1;
        calls = ReturnPoint.of(
                fields.integer("returnPoint", ReturnPoint.back(calls) - 1, ReturnPoint.NONE - 1, Codes.STEPS) + 1,
                fields.choice("rtnMode", ReturnPoint.mode(calls)));
        for (int flag = 1; flag <= model.flags(); flag++) {
            registers.setFlag(flag, fields.flag("flag" + flag, registers.flag(flag)));
        }
        minusShown = fields.flag("minusShown", minusShown);
    }
}
