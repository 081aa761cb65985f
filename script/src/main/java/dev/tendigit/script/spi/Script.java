package dev.tendigit.script.spi;

import dev.tendigit.script.internal.Confinement;
import dev.tendigit.script.internal.EvaluationEnd;
import dev.tendigit.script.internal.HostBridge;
import dev.tendigit.script.internal.Sandbox;
import dev.tendigit.script.internal.Watchdog;
import dev.tendigit.script.spi.host.Exit;
import dev.tendigit.script.spi.host.Streams;
import dev.tendigit.session.spi.files.Disk;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** One JavaScript world, confined to a folder: for a whole script, or for the lines of a prompt. */
public final class Script {
    private static final double COMPLETION_SECONDS = 3;

    private final EvaluationEnd ending = new EvaluationEnd();
    private final Sandbox sandbox;
    private final double timeout;

    /**
     * What the user allows a script.
     *
     * @param readable the folders that it may read besides its own, as the user named them
     * @param writable the folders that it may read and write, as the user named them
     * @param timeout in seconds, for each evaluation; 0 is none
     */
    public record Permits(Disk user, List<String> readable, List<String> writable, double timeout) {}

    /** A world that reads its own folder, and has these {@code args}. */
    public Script(Path folder, List<String> args, Permits permits, Streams streams) {
        Confinement files = Confinement.to(folder, permits.readable(), permits.writable(), permits.user());
        sandbox = new Sandbox(files, new HostBridge(streams, files, args, ending), ending);
        timeout = permits.timeout();
    }

    /** Runs a whole script. */
    public Exit run(String name, String code) {
        return Watchdog.watch(() -> sandbox.run(name, code), timeout, ending);
    }

    /** Evaluates what was typed at a prompt, and prints its value. */
    public Exit answer(String code) {
        ending.reset();
        return Watchdog.watch(() -> sandbox.answer(code), timeout, ending);
    }

    /** The ways of finishing the name at the end of what has been typed. A getter that hangs is given up on. */
    public List<String> complete(String typed) {
        List<String> ways = new CopyOnWriteArrayList<>();
        ending.reset();
        if (Watchdog.watch(() -> sandbox.complete(typed, ways::add), COMPLETION_SECONDS, ending)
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
        ending.stop(Exit.Cause.INTERRUPTED, "the script was interrupted", false);
    }

    /** Stops whatever an evaluation that has ended left running, and tells whether another can follow. */
    public boolean settle() {
        return sandbox.interrupt();
    }
}
