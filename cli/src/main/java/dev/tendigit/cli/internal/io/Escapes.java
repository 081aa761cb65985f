package dev.tendigit.cli.internal.io;

/**
 * Keeps other people's text from working the terminal. Control characters are written out as JSON would write them, so
 * JSON keeps its meaning. Our own colours get through by a password, which no file can know and which is never printed.
 */
final class Escapes {
    private static final String START = "\033[";

    /** The password is one more attribute, so that painted text can still be measured. */
    private final String ours = START + (100_000_000 + Math.floorMod(System.nanoTime(), 900_000_000)) + ";";

    String paint(String attributes, String text) {
        return ours + attributes + "m" + text + ours + "0m";
    }

    /** Text that may have several lines. */
    String text(String text) {
        return neutral(text, true);
    }

    String line(String line) {
        return neutral(line, false);
    }

    private String neutral(String text, boolean lines) {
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

    /** Unicode's line separators, and the marks that turn text round, mislead as much as escapes do. */
    private static boolean isControl(char c) {
        return (Character.isISOControl(c) && c != '\t') || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}
