package dev.tendigit.script.spi.host;

/**
 * How a script, or a line at the prompt, ended.
 *
 * @param code what the script gave to {@code exit()}
 * @param message for standard error, or the empty string
 * @param leaves whether a prompt must end too
 */
public record Exit(Cause cause, int code, String message, boolean leaves) {
    /** Why it ended. */
    public enum Cause {
        DONE,
        /** It called {@code exit()}. */
        EXITED,
        /** An error was not caught. */
        FAILED,
        /** It is no JavaScript. */
        REFUSED,
        /** It, or a program that it ran, came to a limit. */
        LIMIT,
        INTERRUPTED
    }
}
