package dev.tendigit.hp65.internal;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.machine.CardReader;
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
final class Hp65Machine extends Machine implements CardReader {
    private final Listing defaultProgram;

    /** CHS on zero shows a minus sign, until the next item. */
    private boolean minusShown;

    Hp65Machine(MachineModel model, Listing defaultProgram) {
        super(model);
        this.defaultProgram = defaultProgram;
        program.load(defaultProgram);
        address = Hp65Lowering.TOP;
        calls = ReturnPoint.RULES.atTop();
    }

    @Override
    protected void onKey(Key key) {
        if (programMode) {
            prefix = new ProgramEditor(this).edit(prefix, key);
        } else if (!key.is("SST")) {
            Command command = gather(key);
            keyed(command == null ? Hp65Instructions.PREFIX : command.operation());
        } else if (address != Hp65Lowering.MARKER) {
            running = singleStep = true;
        } else {
            address = Hp65Lowering.TOP;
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
            address = ((Hp65Lowering) program.lowered()).skipFrom(address);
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
        int target = ((Hp65Lowering) program.lowered()).search(label, address);
        if (target == Hp65Lowering.NOT_FOUND) {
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
        Hp65Machine fresh = new Hp65Machine(model, defaultProgram);
        fresh.programMode = programMode;
        restore(fresh.snapshot());
    }

    @Override
    public CardReader cardReader() {
        return this;
    }

    @Override
    public boolean writes() {
        return programMode;
    }

    @Override
    public Listing write(boolean oneSide) {
        halt();
        toTop();
        return program.listing();
    }

    @Override
    public void read(Listing card) {
        program.load(card);
        halt();
        toTop();
    }

    @Override
    public void toTop() {
        address = Hp65Lowering.TOP;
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
            String keycodes = address == Hp65Lowering.TOP
                    ? "00 00"
                    : program.listing().at(position()).keycodes();
            return Hp65Display.step(
                    keycodes, program.code(StepCodes.STEPS) != model.filler().code(), address == Hp65Lowering.MARKER);
        }
        String shown = entry.isOpen() ? Hp65Display.typing(entry) : Hp65Display.number(stack.x, registers.format);
        return minusShown ? "-" + shown.substring(1) : shown;
    }

    @Override
    public void copy(Machine other) {
        copyCommonParts(other);
        minusShown = ((Hp65Machine) other).minusShown;
    }

    /** A snapshot names the pointers, each of which is one less than its address. */
    @Override
    protected void describe(StateFields fields) {
        super.describe(fields);
        address = fields.integer("pointer", position(), 0, StepCodes.STEPS) + 1;
        calls = ReturnPoint.of(
                fields.integer("returnPoint", ReturnPoint.back(calls) - 1, ReturnPoint.NONE - 1, StepCodes.STEPS) + 1,
                fields.choice("rtnMode", ReturnPoint.mode(calls)));
        minusShown = fields.flag("minusShown", minusShown);
    }
}
