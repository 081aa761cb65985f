package dev.tendigit.cli.internal.repl;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.program.Listing;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Knows the programs that were loaded or saved, and so whether leaving would lose one. */
final class Edits {
    private static final int MOST_KNOWN = 100;

    private final Deque<List<Instruction>> known = new ArrayDeque<>();

    void kept(Listing program) {
        known.addFirst(program.trimmed().instructions());
        if (known.size() > MOST_KNOWN) {
            known.removeLast();
        }
    }

    boolean isUnsaved(Listing program) {
        List<Instruction> steps = program.trimmed().instructions();
        return !steps.isEmpty() && !known.contains(steps);
    }
}
