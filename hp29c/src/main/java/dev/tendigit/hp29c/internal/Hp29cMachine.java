package dev.tendigit.hp29c.internal;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Edit;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.ring.RingLowering;
import dev.tendigit.core.spi.ring.RingMachine;
import java.util.Arrays;

/** What the HP-29C adds to a {@link RingMachine}: Continuous Memory, and the side effects of editing. */
final class Hp29cMachine extends RingMachine {
    private static final int REGISTERS_KEPT_WHEN_OFF = 16;
    private static final Hp29cDisplay DISPLAY = new Hp29cDisplay();

    Hp29cMachine(MachineModel model) {
        super(model, Hp29cInstructions.ALL);
    }

    /** An instruction that is refused at the last step empties the return stack. */
    @Override
    protected void record(Instruction instruction) {
        if (address == model.capacity()) {
            forgetCalls();
        } else {
            stack.liftEnabled = true;
        }
        super.record(instruction);
    }

    /** Going back from step 01 empties the return stack. */
    @Override
    protected void edit(Edit edit, int operand) {
        boolean deletes = edit == Edit.DELETE && programMode;
        if (address == 1 && (deletes || edit == Edit.BACK_STEP)) {
            forgetCalls();
        }
        stack.liftEnabled |= deletes && address == RingLowering.TOP;
        super.edit(edit, operand);
    }

    @Override
    public boolean canBeStoppedByHand() {
        return !entry.isOpen();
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
    public String panel() {
        if (error) {
            return "Error";
        }
        if (programMode) {
            return DISPLAY.step(address, keycodes());
        }
        return entry.isOpen() ? entry.shownOn(DISPLAY) : DISPLAY.number(stack.x, registers.format);
    }

    @Override
    public void copy(Machine other) {
        copyCommonParts(other);
    }
}
