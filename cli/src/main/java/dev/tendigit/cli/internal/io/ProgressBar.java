package dev.tendigit.cli.internal.io;

import dev.tendigit.games.Progress;

/** A bar on standard error, drawn only on a terminal and only once the work has proved slow. */
public final class ProgressBar implements Progress, AutoCloseable {
    private static final int WIDTH = 40;
    private static final long QUIET_NANOSECONDS = 300_000_000;

    private final Console console;
    private final long start = System.nanoTime();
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
            console.asideVerbatim("\r" + "█".repeat(filled) + "░".repeat(WIDTH - filled) + " " + percent + "%");
        }
    }

    @Override
    public void close() {
        if (shown >= 0) {
            console.asideVerbatim("\r" + " ".repeat(WIDTH + 5) + "\r");
        }
    }
}
