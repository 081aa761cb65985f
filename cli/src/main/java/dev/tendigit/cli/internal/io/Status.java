package dev.tendigit.cli.internal.io;

/** The exit statuses. */
public final class Status {
    public static final int DONE = 0;

    /** A test, check or replay failed, or {@code run} ended with the calculator in error. */
    public static final int FAILED = 1;

    public static final int BAD_INPUT = 2;
    public static final int LIMIT = 3;

    /** Ctrl-C, as shells report it. */
    public static final int INTERRUPTED = 130;

    /** Stopped before its end because nobody read its output, as shells report SIGPIPE. */
    public static final int UNREAD = 141;

    private Status() {}

    /** Where several apply, 2 comes before 3, and 3 before 1. */
    public static int worse(int a, int b) {
        return a == BAD_INPUT || b == BAD_INPUT ? BAD_INPUT : Math.max(a, b);
    }
}
