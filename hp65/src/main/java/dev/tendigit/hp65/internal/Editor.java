package dev.tendigit.hp65.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.program.ProgramMemory;
import java.util.Set;

/** W/PRGM mode. It goes by the keys pressed, never by what is in memory, and records every prefix at once. */
final class Editor {
    private static final Set<String> REMEMBERED = Set.of("f", "f-1", "g", "STO", "RCL");

    private Editor() {}

    /** Takes a key, and gives the prefix that is remembered afterwards. */
    static KeySequence edit(KeySequence remembered, Key key, Pointers pointers, ProgramMemory program) {
        KeySequence idle = InstructionTable.KEYBOARD.idle();
        if (key.is("SST")) {
            pointers.main = Pointers.after(pointers.main, 1);
            return remembered;
        }
        Key shift = remembered.shift();
        Instruction merged = InstructionTable.recording(remembered + " " + key.name());
        if (merged != null) {
            pointers.delete();
            pointers.insert(merged);
        } else if (shift != null && key.is("CLX") && shift.is("g")) {
            pointers.delete();
            pointers.delete();
        } else if (shift != null && key.is("CLX")) {
            program.clear();
            pointers.toTop();
        } else {
            pointers.insert(requireNonNull(InstructionTable.recording(key.name())));
            return REMEMBERED.contains(key.name()) ? idle.then(key) : idle;
        }
        return idle;
    }
}
