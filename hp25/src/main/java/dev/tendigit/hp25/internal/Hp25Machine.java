package dev.tendigit.hp25.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Edit;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;

/** The HP-25's keyboard and display. Its address is the next step to execute, or in PRGM mode the one shown. */
final class Hp25Machine extends Hp25Processor {
    private static final Hp25Display DISPLAY = new Hp25Display();

    Hp25Machine(MachineModel model) {
        super(model);
    }

    /** Error and OF are only displays. */
    @Override
    public boolean swallowsKey() {
        return false;
    }

    /** A prefix ends a number, but the display changes only once the command is complete. So it is closed then. */
    @Override
    protected void onKey(Key key) {
        boolean prefixed = !prefix.isEmpty();
        Command command = gather(key);
        if (command == null) {
            return;
        }
        if (prefixed) {
            entry.close();
        }
        error = false;
        Edit edit = Hp25Instructions.ALL.edit(command);
        if (edit != null) {
            edit(edit);
        } else if (!programMode) {
            keyed(command.operation());
        } else if (advance()) {
            program.replace(address, requireNonNull(Hp25Instructions.ALL.recording(command)));
        }
    }

    /** As the R/S key does, this leaves a number open and minus zero in X. */
    @Override
    public void start() {
        if (!running) {
            setProgramMode(false);
            if (!prefix.isEmpty()) {
                entry.close();
                dropPrefix();
            }
            error = false;
            run(false);
        }
    }

    private void edit(Edit edit) {
        if (edit == Edit.SINGLE_STEP && programMode) {
            advance();
        } else if (edit == Edit.SINGLE_STEP) {
            run(true);
        } else if (edit == Edit.BACK_STEP) {
            entry.close();
            address = Math.max(address - 1, Hp25Lowering.TOP);
            lookUpStep();
        } else if (edit == Edit.CLEAR_PROGRAM) {
            if (programMode) {
                program.clear();
            }
            toTop();
            checkX();
        } else if (!programMode) {
            // CLEAR PREFIX
            checkX();
        }
    }

    /** Moves on to the next step, and tells whether there is one. */
    private boolean advance() {
        address++;
        return lookUpStep();
    }

    /** R/S leaves a number open, so that a program's first digits join it. */
    private void keyed(Operation operation) {
        if (operation.action() == Control.STOP) {
            run(false);
        } else if (skipsWhenKeyed(operation)) {
            address++;
        } else if (operation.isJump() || operation.action() == Control.RETURN) {
            address = operation.operand();
        }
    }

    @Override
    protected void onSwitch() {
        error = false;
        dropPrefix();
        if (programMode) {
            lookUpStep();
        }
    }

    /** Continuous Memory keeps the program, the registers and LAST X. */
    @Override
    public void powerCycle() {
        halt();
        error = false;
        dropPrefix();
        toTop();
        stack.clear();
        stack.liftEnabled = false;
        registers.format = DisplayFormat.FRESH;
        registers.angle = AngleMode.DEG;
    }

    @Override
    public int position() {
        return address;
    }

    @Override
    public String panel() {
        if (error) {
            return " " + errorWord();
        }
        if (!programMode) {
            return entry.isOpen() ? entry.shownOn(DISPLAY) : DISPLAY.number(stack.x, registers.format);
        }
        if (!prefix.isEmpty()) {
            return DISPLAY.keycodes("", Hp25Instructions.ALL.keycodes(prefix.keys()));
        }
        String step =
                address == Hp25Lowering.TOP ? "" : program.listing().at(address).keycodes();
        return DISPLAY.keycodes(Digits.padded(address, 2), step);
    }
}
