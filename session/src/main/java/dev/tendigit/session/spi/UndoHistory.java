package dev.tendigit.session.spi;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.spi.program.Listing;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes whole commands back: the machine, its model, and which file the program belongs to. */
public final class UndoHistory {
    private static final int MOST_KEPT = 1_000;

    private final Session session;
    private final Deque<Earlier> earlier = new ArrayDeque<>();

    /** @param replaced whether the command brought in another program, rather than edit this one */
    private record Earlier(Snapshot machine, @Nullable LoadedProgram origin, boolean replaced) {}

    public UndoHistory(Session session) {
        this.session = session;
    }

    /** Carries out a command, which can be undone if it changes the machine. */
    public <T> T perform(Supplier<T> command) {
        Snapshot before = session.calculator().snapshot();
        Optional<LoadedProgram> origin = session.origin();
        T result = command.get();
        if (!before.equals(session.calculator().snapshot())) {
            boolean replaced = !before.model().equals(session.calculator().model())
                    || !origin.map(LoadedProgram::name).equals(session.origin().map(LoadedProgram::name));
            earlier.addLast(new Earlier(before, origin.orElse(null), replaced));
            if (earlier.size() > MOST_KEPT) {
                earlier.removeFirst();
            }
        }
        return result;
    }

    /** Takes the last such command back. It is refused if there is none. */
    public void undo() {
        if (earlier.isEmpty()) {
            throw new InputException("there is nothing to undo");
        }
        Earlier before = earlier.removeLast();
        Listing edited = session.calculator().program();
        session.restore(before.machine());
        session.setOrigin(before.origin());
        if (!before.replaced()) {
            session.calculator().debugger().followEdit(edited);
        }
    }
}
