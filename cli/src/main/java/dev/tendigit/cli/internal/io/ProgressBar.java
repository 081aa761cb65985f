package dev.tendigit.cli.internal.io;

import dev.tendigit.core.Note;
import dev.tendigit.games.Progress;

/** A bar on standard error, drawn only on a terminal and only once the work has proved slow. */
public final class ProgressBar implements Progress, AutoCloseable {
    private static final int WIDTH = 40;
    private static final long QUIET_NANOSECONDS = 300_000_000;

    private final Console console;
    private volatile long start = System.nanoTime();
    private volatile int shown = -1;

    public ProgressBar(Console console) {
        this.console = console;
    }

    @Override
    public void reached(double share) {
        int percent = (int) (100 * share);
        if (percent > shown && console.isErrorTerminal() && System.nanoTime() - start > QUIET_NANOSECONDS) {
            shown = percent;
            int filled = percent * WIDTH / 100;
            console.printErrorVerbatim("\r" + "█".repeat(filled) + "░".repeat(WIDTH - filled) + " " + percent + "%");
        }
    }

    /** Takes the bar away if a result is about to be printed where it stands. It comes back soon. */
    public void makeWayForOutput() {
        if (shown >= 0 && console.isOutputTerminal()) {
            close();
        }
    }

    /** Prints a note in place of the bar. */
    public void note(Note message) {
        close();
        console.note(message);
    }

    @Override
    public void close() {
        if (shown >= 0) {
            shown = -1;
            start = System.nanoTime();
            console.printErrorVerbatim("\r" + " ".repeat(WIDTH + 5) + "\r");
        }
    }
}
