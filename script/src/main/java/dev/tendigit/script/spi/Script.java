package dev.tendigit.script.spi;

import dev.tendigit.script.internal.ConfinedFiles;
import dev.tendigit.script.internal.Evaluation;
import dev.tendigit.script.internal.HostBridge;
import dev.tendigit.script.internal.Sandbox;
import dev.tendigit.script.internal.Watchdog;
import dev.tendigit.script.spi.host.Exit;
import dev.tendigit.script.spi.host.Streams;
import dev.tendigit.session.spi.files.Disk;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** One JavaScript engine, confined to a folder: for a whole script, or for the lines of a prompt. */
public final class Script {
    private static final double COMPLETION_SECONDS = 3;

    private final Evaluation evaluation = new Evaluation();
    private final Sandbox sandbox;
    private final double timeout;

    /**
     * What the user allows a script.
     *
     * @param readable the folders that it may read besides its own, as the user named them
     * @param writable the folders that it may read and write, as the user named them
     * @param timeout in seconds, for each evaluation; 0 is none
     */
    public record Permissions(Disk user, List<String> readable, List<String> writable, double timeout) {}

    /** An engine that reads its own folder, and has these {@code args}. */
    public Script(Path folder, List<String> args, Permissions permissions, Streams streams) {
        ConfinedFiles files =
                ConfinedFiles.to(folder, permissions.readable(), permissions.writable(), permissions.user());
        sandbox = new Sandbox(files, new HostBridge(streams, files, args, evaluation), evaluation);
        timeout = permissions.timeout();
    }

    /** Runs a whole script. */
    public Exit run(String name, String code) {
        return Watchdog.watch(() -> sandbox.run(name, code), timeout, evaluation);
    }

    /** Evaluates what was typed at a prompt, and prints its value. */
    public Exit answer(String code) {
        evaluation.reset();
        return Watchdog.watch(() -> sandbox.answer(code), timeout, evaluation);
    }

    /** The ways of finishing the name at the end of what has been typed. A getter that hangs is given up on. */
    public List<String> complete(String typed) {
        List<String> ways = new CopyOnWriteArrayList<>();
        evaluation.reset();
        if (Watchdog.watch(() -> sandbox.complete(typed, ways::add), COMPLETION_SECONDS, evaluation)
                        .cause()
                != Exit.Cause.DONE) {
            settle();
        }
        return ways;
    }

    /** Whether more lines could make this code whole. */
    public boolean isUnfinished(String code) {
        return sandbox.isUnfinished(code);
    }

    /** From any thread, ends the evaluation as Ctrl-C does. */
    public void interrupt() {
        evaluation.stop(Exit.Cause.INTERRUPTED, "the script was interrupted", false);
    }

    /** Stops whatever an evaluation that has ended left running, and tells whether another can follow. */
    public boolean settle() {
        return sandbox.interrupt();
    }
}
