package dev.tendigit.core;

import org.jspecify.annotations.Nullable;

/**
 * One thing that the user is told about their input: a fault, or a remark on what was done with it.
 *
 * @param remedy the setting that would mend it, if one would
 */
public record Note(
        Kind kind,
        Location location,
        String cause,
        @Nullable Remedy remedy) {
    /** What a note tells of. */
    public enum Kind {
        /** A reason for a refusal. */
        FAULT,
        /** Something that was mended, assumed or left out when a program was read. */
        READING,
        /** Keys that were pressed as written, but probably not as meant. */
        HINT,
        /** A program that was stopped from outside, as at a bound. */
        STOP,
        /** Something that was not kept when a program was written or replaced. */
        LOSS
    }

    /** A note with no remedy. */
    public Note(Kind kind, Location location, String cause) {
        this(kind, location, cause, null);
    }

    /** A reason for a refusal. */
    public static Note fault(Location location, String cause) {
        return new Note(Kind.FAULT, location, cause);
    }

    /** The same note, with a remedy. */
    public Note with(Remedy proposed) {
        return new Note(kind, location, cause, proposed);
    }

    /** The same note, about another place. */
    public Note at(Location other) {
        return new Note(kind, other, cause, remedy);
    }

    /** The same note, with its subject before the cause, as in {@code n=5: stopped}. */
    public Note about(String subject) {
        return new Note(kind, location, subject + ": " + cause, remedy);
    }

    /** Whether this setting would mend it. */
    public boolean proposes(Setting setting) {
        return remedy != null && remedy.setting() == setting;
    }

    /** The file that it concerns, or the empty string. */
    public String file() {
        return location.file();
    }

    /** The line that it concerns, from 1, or 0. */
    public int line() {
        return (int) Math.min(location.line(), Integer.MAX_VALUE);
    }

    /** The cause and its remedy. */
    public String text() {
        return text(Setting.Syntax.JAVA);
    }

    /** The cause and its remedy, in one front end's terms. */
    public String text(Setting.Syntax syntax) {
        return remedy == null ? cause : cause + remedy.text(syntax);
    }

    /** The whole note on one line, as {@code file:line: text}. A line break in a name must not pass for another note. */
    public String message(Setting.Syntax syntax) {
        String place = location.toString();
        return ((place.isEmpty() ? "" : place + ": ") + text(syntax))
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }

    @Override
    public String toString() {
        return message(Setting.Syntax.JAVA);
    }
}
