package dev.tendigit.hp65.internal;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.program.ProgramMemory;

/** The two places that the machine keeps in program memory, and the ways in which they move. */
final class Pointers {
    static final int NONE = -1;

    private static final int LBL = Codes.of("LBL");

    private final ProgramMemory program;

    /** The step last executed or recorded; 0 is the top of memory. */
    int main;

    /** The step of the call that waits for its subroutine, or {@link #NONE}. */
    int returnPoint = NONE;

    Pointers(ProgramMemory program) {
        this.program = program;
    }

    /** The top of memory counts as a step. */
    static int after(int pointer, int steps) {
        return (pointer + steps) % (Codes.STEPS + 1);
    }

    /** The step of the first name after the pointer that follows a LBL, going round; or {@link #NONE}. */
    static int findLabel(ProgramMemory program, int name, int pointer) {
        for (int i = 0; i < Codes.STEPS; i++) {
            int step = (pointer + i) % Codes.STEPS + 1;
            if (program.code(step) == name && step > 1 && program.code(step - 1) == LBL) {
                return step;
            }
        }
        return NONE;
    }

    void toTop() {
        main = 0;
        returnPoint = NONE;
    }

    /** Goes to the label, and tells whether it exists. */
    boolean search(int name) {
        int found = findLabel(program, name, main);
        main = found == NONE ? main : found;
        return found != NONE;
    }

    /** Goes to the return point, and tells whether there was one. */
    boolean goBack() {
        if (returnPoint == NONE) {
            return false;
        }
        main = returnPoint;
        returnPoint = NONE;
        return true;
    }

    /** Puts a step after the pointer, unless memory ends there. A return point follows its step. */
    void insert(Instruction step) {
        if (main < Codes.STEPS) {
            if (main <= returnPoint) {
                returnPoint = returnPoint == Codes.STEPS ? NONE : returnPoint + 1;
            }
            program.insert(++main, step);
        }
    }

    void delete() {
        if (main > 0) {
            returnPoint -= main <= returnPoint ? 1 : 0;
            program.delete(main--);
        }
    }
}
