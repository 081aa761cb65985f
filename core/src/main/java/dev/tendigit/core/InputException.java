package dev.tendigit.core;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Keys, a file or a value that cannot be used. The message has one line for each fault: where, then why. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTATION = 40;

    @SuppressWarnings("serial") // Nothing is serialised.
    private final List<Note> faults;

    /** A refusal that is about no place in particular. */
    public InputException(String cause) {
        this(Note.fault(Location.NOWHERE, cause));
    }

    /** The same, brought about by another exception. */
    public InputException(String cause, Throwable origin) {
        this(cause);
        initCause(origin);
    }

    /** A refusal of one fault. */
    public InputException(Note fault) {
        this(List.of(fault));
    }

    /** A refusal of several faults. */
    public InputException(List<Note> faults) {
        this.faults = List.copyOf(faults);
    }

    /** A refusal of one line of a file, or with line 0, of the file as a whole. */
    public static InputException at(String file, long line, String cause) {
        return new InputException(Note.fault(Location.of(file, line), cause));
    }

    /** Each fault, with its place and any remedy. */
    public List<Note> faults() {
        return faults;
    }

    /** The same refusal with each fault changed, as by a caller that knows its place better. */
    public InputException map(UnaryOperator<Note> change) {
        return new InputException(faults.stream().map(change).toList());
    }

    /** The lines of the message. */
    public List<String> lines() {
        return getMessage().lines().toList();
    }

    /** The message in one front end's terms. */
    public String message(Setting.Syntax syntax) {
        return faults.stream().map(fault -> fault.message(syntax)).collect(Collectors.joining("\n"));
    }

    @Override
    public String getMessage() {
        return message(Setting.Syntax.JAVA);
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
