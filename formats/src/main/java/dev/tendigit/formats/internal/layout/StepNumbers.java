package dev.tendigit.formats.internal.layout;

/** Step numbers padded with zeros to a width. Prose seldom pads its numbers, which is what tells the two apart. */
record StepNumbers(int width) {
    static final int NONE = -1;

    /** The step number that this token is, or {@link #NONE}. */
    int of(Line.Token token) {
        String text = token.text();
        int length = text.endsWith(".") || text.endsWith(")") ? text.length() - 1 : text.length();
        if (length < width || length > 3 || (length > width && text.charAt(0) == '0')) {
            return NONE;
        }
        int number = 0;
        for (int i = 0; i < length; i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return NONE;
            }
            number = 10 * number + text.charAt(i) - '0';
        }
        return number;
    }

    /** The step number that starts this line, or {@link #NONE}. */
    int of(Line line) {
        return of(line.tokens().get(0));
    }

    static boolean isPadded(Line.Token token) {
        return token.text().length() > 1 && token.text().charAt(0) == '0';
    }
}
