package dev.tendigit.session.spi;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.program.Listing;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The latest programs that were loaded or saved, as memory held them. */
final class SavedPrograms {
    private static final int MOST_KEPT = 100;

    private final Deque<Listing> programs = new ArrayDeque<>();

    void add(Listing program) {
        programs.addFirst(program);
        if (programs.size() > MOST_KEPT) {
            programs.removeLast();
        }
    }

    /** Whether some file has these steps with these comments and presets. An empty program needs none. */
    boolean has(Listing program) {
        List<Instruction> steps = program.instructions();
        for (Listing each : programs) {
            if (each.instructions().equals(steps) && each.toListing().equals(program.toListing())) {
                return true;
            }
        }
        return steps.isEmpty();
    }
}
