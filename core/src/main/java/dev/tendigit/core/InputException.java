package dev.tendigit.core;

/** Keys, a file or a value that cannot be used. The message is one line for the user: where, then why. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTATION = 40;

    /** A refusal with this message. */
    public InputException(String message) {
        super(message);
    }

    /** A refusal with this message, brought about by another exception. */
    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** A refusal of one line of a file, worded {@code file:line: cause}. */
    public static InputException at(String file, long line, String cause) {
        return new InputException(file + ":" + line + ": " + cause);
    }

    /** The user's text made fit for a message: in quotes, cut short, and without control characters. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints()
                .limit(LONGEST_QUOTATION)
                .forEach(c -> quoted.appendCodePoint(Character.isISOControl(c) ? '?' : c));
        return quoted.append(text.codePointCount(0, text.length()) > LONGEST_QUOTATION ? "…\"" : "\"")
                .toString();
    }
}
