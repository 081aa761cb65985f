package dev.tendigit.formats.internal.posted;

import dev.tendigit.formats.spi.file.InputFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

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

    /** The next line, or the empty string at the closing lines. */
    String next() {
        return next < closing ? lines.get(next++) : "";
    }

    /** Skips to the closing lines, takes them up to the one that ends them, and skips what follows. */
    void finish(Predicate<String> end, UnaryOperator<String> unescape) {
        skip(line -> true);
        for (next++; next < lines.size() && !end.test(lines.get(next)); next++) {
            parts.closing.add(new PageParts.Line(next + 1, unescape.apply(lines.get(next))));
        }
        lines.subList(next, lines.size()).forEach(parts.derived::append);
    }
}
