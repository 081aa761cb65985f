package dev.tendigit.formats.internal.page;

import dev.tendigit.formats.spi.file.InputFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a page's container by its contents. What a comment says never counts toward that. */
public final class Page {
    private static final Pattern DOCUMENT = Pattern.compile(
            "(?i)\\s*+(?:<!--|<\\?xml|<(?:!doctype html|html|head|body|meta|title|div|table|pre|p|h\\d)[\\s>])");
    private static final Pattern FRAGMENT = Pattern.compile("(?i)</(?:pre|code|table|tr|td|p|div|li|sup)>|<br ?/?>");

    private static final Pattern SPREADSHEET = Pattern.compile("(?i)\"?(?:step|line)\"?[,;]");

    private Page() {}

    public static List<PageLine> lines(InputFile source, boolean headed) {
        if (DOCUMENT.matcher(source.whole().text()).lookingAt()) {
            return Tables.flatten(Html.lines(source, false), source);
        }
        List<PageLine> lines = new ArrayList<>();
        for (String text : source.whole().lines()) {
            lines.add(PageLine.of(lines.size() + 1, text));
        }
        // A spreadsheet's cells are meant as they stand.
        if (source.hasExtension(".csv")
                || SPREADSHEET.matcher(source.whole().text()).lookingAt()) {
            return Tables.flatten(lines, source);
        }
        // A listing that starts with its model is plain text, whatever its title holds.
        boolean tagged = !headed
                && lines.stream()
                        .anyMatch(line -> !line.isComment()
                                && line.text().contains("<")
                                && !line.text().contains("\\<")
                                && FRAGMENT.matcher(line.text().split("\\s;\\s|\"", 2)[0])
                                        .find());
        return Tables.flatten(Markup.strip(tagged ? Html.lines(source, true) : lines, source, headed), source);
    }
}
