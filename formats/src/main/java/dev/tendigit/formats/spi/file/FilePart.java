package dev.tendigit.formats.spi.file;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the end of a file's name chooses: {@code page.txt#2} its second program, and {@code page.txt#12-40} those lines.
 *
 * @param program which program, from 1; or 0 if none is chosen
 * @param firstLine the first of the chosen lines; or 0, as is {@code lastLine}, if none are chosen
 */
public record FilePart(int program, int firstLine, int lastLine) {
    public static final FilePart WHOLE = new FilePart(0, 0, 0);

    private static final String NAME = "(?s)(.+)#([1-9]\\d{0,8})(?:-([1-9]\\d{0,8}))?";

    public static FilePart program(int number) {
        return new FilePart(number, 0, 0);
    }

    public static FilePart lines(int first, int last) {
        return new FilePart(0, first, last);
    }

    /** The part that this name chooses. */
    public static FilePart of(String name) {
        Matcher part = Pattern.compile(NAME).matcher(name);
        if (!part.matches()) {
            return WHOLE;
        }
        int first = Integer.parseInt(part.group(2));
        return part.group(3) == null ? program(first) : lines(first, Integer.parseInt(part.group(3)));
    }

    /** The name without the part that it chooses. */
    public static String fileOf(String name) {
        return name.indexOf('#') < 0 ? name : name.replaceFirst("\\A" + NAME + "\\z", "$1");
    }

    /** The name that chooses this part of the file. */
    public String nameIn(String file) {
        return isRange() ? file + "#" + firstLine + "-" + lastLine : program > 0 ? file + "#" + program : file;
    }

    /** Whether it chooses lines. */
    public boolean isRange() {
        return firstLine > 0;
    }

    public boolean includes(int line) {
        return !isRange() || (line >= firstLine && line <= lastLine);
    }
}
