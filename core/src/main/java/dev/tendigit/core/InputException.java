package dev.tendigit.core;

import java.util.List;
import java.util.stream.Collectors;

/** Keys, a file or a value that cannot be used. The message has one line for each fault: where, then why. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTATION = 40;

    /** A refusal with this message. */
    public InputException(String message) {
        super(oneLine(message));
    }

    /** A refusal with this message, brought about by another exception. */
    public InputException(String message, Throwable cause) {
        super(oneLine(message), cause);
    }

    /** A refusal of several faults, with a line for each. */
    public InputException(List<String> lines) {
        super(lines.stream().map(InputException::oneLine).collect(Collectors.joining("\n")));
    }

    /** A line break in a file's name must not pass for the start of another fault. */
    private static String oneLine(String message) {
        return String.valueOf(message).replace("\n", "\\n").replace("\r", "\\r");
    }

    /** The lines of the message. */
    public List<String> lines() {
        return String.valueOf(getMessage()).lines().toList();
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
