package dev.tendigit.cli.internal.io;

/**
 * Escapes control characters, so that a file's text cannot send commands to the terminal. They are written as JSON would
 * write them, so JSON keeps its meaning. Our own colour codes carry a random marker, which lets them through and is removed.
 */
final class Escapes {
    private static final String START = "\033[";

    /** The marker has the form of a colour attribute, so that JLine still measures painted text rightly. */
    private final String ours = START + (100_000_000 + Math.floorMod(System.nanoTime(), 900_000_000)) + ";";

    String paint(String attributes, String text) {
        return ours + attributes + "m" + text + ours + "0m";
    }

    /** Text that may have several lines. */
    String text(String text) {
        return escape(text, true);
    }

    String line(String line) {
        return escape(line, false);
    }

    private String escape(String text, boolean lines) {
        StringBuilder safe = null;
        int copied = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isControl(c) && !(lines && (c == '\n' || text.startsWith("\r\n", i)))) {
                boolean colour = text.startsWith(ours, i);
                safe = (safe == null ? new StringBuilder() : safe)
                        .append(text, copied, i)
                        .append(colour ? START : c == '\n' ? "\\n" : String.format("\\u%04x", (int) c));
                copied = i + (colour ? ours.length() : 1);
            }
        }
        return safe == null ? text : safe.append(text, copied, text.length()).toString();
    }

    /** Unicode's line separators, and the marks that reverse the direction of text, mislead as much as escapes do. */
    private static boolean isControl(char c) {
        return (Character.isISOControl(c) && c != '\t') || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}
