package dev.tendigit.formats.internal.posted;

import dev.tendigit.formats.spi.file.InputFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Goes once through the lines of a page of text. What is not taken for a part of its own is derived text. */
final class Lines {
    private final List<String> lines;
    private final int closing;
    private final PageParts parts;
    private int next;

    /** Takes the index of the line that introduces the closing lines. Only {@link #finish} goes beyond it. */
    Lines(InputFile source, int closing, PageParts parts) {
        this.closing = closing;
        this.parts = parts;
        lines = source.lines();
    }

    List<PageParts.Line> take(Predicate<String> wanted) {
        List<PageParts.Line> taken = new ArrayList<>();
        while (next < closing && wanted.test(lines.get(next))) {
            taken.add(new PageParts.Line(next + 1, lines.get(next++)));
        }
        return taken;
    }

    void skip(Predicate<String> passed) {
        take(passed).forEach(line -> parts.derived.append(line.text()));
    }

    /**
     * The lines between the title and the first heading, without the blank one before and after them. A greeting may stand
     * above the title. If no line looks like a title, the first is it.
     */
    List<String> description(Predicate<String> title, Predicate<String> heading) {
        skip(String::isBlank);
        List<String> above =
                take(heading.negate()).stream().map(PageParts.Line::text).toList();
        int from = Math.min(
                above.size(),
                1 + above.stream().filter(title).findFirst().map(above::indexOf).orElse(0));
        above.subList(0, from).forEach(parts.derived::append);
        from += from < above.size() && above.get(from).isBlank() ? 1 : 0;
        int to = above.size()
                - (from < above.size() && above.get(above.size() - 1).isBlank() ? 1 : 0);
        return above.subList(from, to);
    }

    /** The next line, or the empty string at the closing lines. */
    String next() {
        return next < closing ? lines.get(next++) : "";
    }

    /** Skips to the closing lines, and takes them. */
    void finish() {
        skip(line -> true);
        for (next++; next < lines.size(); next++) {
            parts.close(next + 1, lines.get(next));
        }
    }
}
