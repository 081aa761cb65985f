package dev.tendigit.formats.internal.page;

import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.text.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes Markdown and a forum's BBCode off plain lines. A page without either comes through as it is. */
final class Markup {
    private static final Pattern FENCE = Pattern.compile("(?i)```+|~~~+|\\[/?(?:code|pre)(?:=\\w+)?]");
    private static final Pattern LANGUAGE =
            Pattern.compile("text|txt|plain(?:text)?|none|asm|rpn|c|r|sh|bash|basic|hp\\S*");
    private static final Pattern STYLE =
            Pattern.compile("(?i)\\[/?(?:b|u|tt|font|size|color|quote)(?:=[^]]{0,60})?](?=\\S|$)");
    private static final Pattern HEADING = Pattern.compile("#{1,6} +(.*)");
    private static final Pattern QUOTED = Pattern.compile("^(?:> |>$)+");
    private static final Pattern BULLET = Pattern.compile(" {0,3}[-*+•] (?=\\S)");

    private static final Pattern BOXED = Pattern.compile("\\s*+[\\[\\d.]");
    private static final Pattern BOXED_LABEL = Pattern.compile("(?i)\\s*+(?:\\[g] ?)?\\[LBL(?: \\w)?]");

    private final List<PageLine> lines = new ArrayList<>();
    private final boolean markdown;

    /** Whether marks within a line are meant as they stand, as in the comments of our own files. */
    private final boolean literal;

    private boolean fenced;

    private Markup(boolean markdown, boolean literal) {
        this.literal = literal;
        this.markdown = markdown;
    }

    static List<PageLine> strip(List<PageLine> page, InputFile source, boolean headed) {
        Markup markup = new Markup(
                source.hasExtension(".md")
                        || page.stream()
                                .map(PageLine::text)
                                .anyMatch(text -> text.startsWith("```")
                                        || text.startsWith("## ")
                                        || text.startsWith("`")
                                        || Markdown.isRule(text)),
                headed);
        unbox(page);
        for (int i = 0; i < page.size(); i++) {
            PageLine line = page.get(i);
            String text =
                    line.text().startsWith(">") ? QUOTED.matcher(line.text()).replaceFirst("") : line.text();
            boolean bulleted = !markup.fenced && isBulleted(page, i);
            markup.add(line.with(bulleted ? text.stripLeading().substring(2) : text));
        }
        return markup.lines;
    }

    /** Keys in brackets are a worked example, unless they start with a label: then they are the listing. */
    private static void unbox(List<PageLine> page) {
        boolean listing = false;
        for (int i = 0; i < page.size(); i++) {
            String text = page.get(i).text();
            listing = BOXED_LABEL.matcher(text).lookingAt()
                    || (listing && (text.isBlank() || BOXED.matcher(text).lookingAt()));
            if (listing) {
                page.set(i, page.get(i).with(text.replaceAll("] ?\\[", " ").replaceAll("[\\[\\]]", "")));
            }
        }
    }

    /** A bullet is also a step, so it takes a list of three, or a header line, to tell it. */
    private static boolean isBulleted(List<PageLine> page, int index) {
        Matcher bullet = BULLET.matcher(page.get(index).text());
        if (!bullet.lookingAt()) {
            return false;
        }
        long alike = page.subList(Math.max(0, index - 2), Math.min(page.size(), index + 3)).stream()
                .filter(line -> line.text().startsWith(bullet.group())
                        && BULLET.matcher(line.text()).lookingAt())
                .count();
        return alike >= 3 || page.get(index).text().matches("- [\\w ]{1,12}: .*");
    }

    private void add(PageLine line) {
        if (line.text().stripLeading().startsWith(";")) {
            lines.add(line);
            return;
        }
        Matcher fence = FENCE.matcher(line.text());
        int from = 0;
        for (; fence.find(); from = fence.end()) {
            addBeside(line.with(line.text().substring(from, fence.start())));
            lines.add(PageLine.edge(line.number()));
            fenced = !fenced;
        }
        if (from == 0) {
            lines.add(plain(line));
        } else if (!LANGUAGE.matcher(line.text().substring(from).strip()).matches()) {
            addBeside(line.with(line.text().substring(from)));
        }
    }

    /** A forum glues the first step to the fence above it, and prose to the one below. */
    private void addBeside(PageLine piece) {
        if (!piece.text().isBlank()) {
            lines.add(plain(piece));
        }
    }

    private PageLine plain(PageLine line) {
        String text = line.text().contains("[/") ? STYLE.matcher(line.text()).replaceAll("") : line.text();
        if (fenced || literal || text.replace("\\|", "").contains("|")) {
            return line.with(text);
        }
        Matcher heading = HEADING.matcher(text);
        if (markdown && heading.matches()) {
            return new PageLine(line.number(), Markdown.plain(heading.group(1)), null, PageLine.Kind.HEADING);
        }
        boolean marked = markdown || text.indexOf('`') != text.lastIndexOf('`') || text.contains("**");
        return line.with(marked ? Markdown.plain(text) : text);
    }
}
