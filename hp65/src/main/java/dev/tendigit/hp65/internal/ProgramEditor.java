package dev.tendigit.hp65.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.machine.Machine;
import java.util.Set;

/** W/PRGM mode. It goes by the keys pressed, never by what is in memory, and records every prefix at once. */
final class ProgramEditor {
    private static final Set<String> REMEMBERED = Set.of("f", "f-1", "g", "STO", "RCL");

    private final Machine machine;

    ProgramEditor(Machine machine) {
        this.machine = machine;
    }

    /** Takes a key, and gives the prefix that is remembered afterwards. */
    KeySequence edit(KeySequence remembered, Key key) {
        KeySequence idle = Hp65Instructions.KEYBOARD.idle();
        if (key.is("SST")) {
            machine.address = machine.address % Hp65Lowering.MARKER + 1;
            return remembered;
        }
        Key shift = remembered.shift();
        Instruction merged = Hp65Instructions.recording(remembered + " " + key.name());
        if (merged != null) {
            delete();
            insert(merged);
        } else if (shift != null && key.is("CLX") && shift.is("g")) {
            delete();
            delete();
        } else if (shift != null && key.is("CLX")) {
            machine.program.clear();
            machine.toTop();
        } else {
            insert(requireNonNull(Hp65Instructions.recording(key.name())));
            return REMEMBERED.contains(key.name()) ? idle.then(key) : idle;
        }
        return idle;
    }

    /** Puts a step after the pointer, unless memory ends there. */
    private void insert(Instruction step) {
        if (machine.address < Hp65Lowering.MARKER) {
            moveReturnPoint(1);
            machine.program.insert(machine.address++, step);
        }
    }

    private void delete() {
        if (machine.address > Hp65Lowering.TOP) {
            moveReturnPoint(-1);
            machine.program.delete(--machine.address);
        }
    }

    /** A return point follows its step, and is forgotten beyond the end of memory. */
    private void moveReturnPoint(int places) {
        int back = ReturnPoint.back(machine.calls);
        if (machine.address <= back) {
            back = back + places > Hp65Lowering.MARKER ? ReturnPoint.NONE : back + places;
            machine.calls = ReturnPoint.of(back, ReturnPoint.mode(machine.calls));
        }
    }
}
