package dev.tendigit.formats.internal.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tendigit.core.InputException;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadReport;
import dev.tendigit.formats.spi.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter;

/** A web page's lines, as a browser would lay them out. */
final class Html implements NodeFilter {
    private static final Set<String> UNSEEN = Set.of("script", "style", "template", "select", "svg", "noscript");
    private static final Set<String> PREFORMATTED = Set.of("pre", "textarea", "xmp", "listing", "plaintext");
    private static final Set<String> HEADINGS = Set.of("title", "h1", "h2", "h3", "h4", "h5", "h6", "caption");
    private static final Set<String> STRUCK_OUT = Set.of("s", "del", "strike");
    private static final Pattern BLOCK = Pattern.compile(
            "p|div|li|d[tdl]|[uo]l|blockquote|center|hr|t[rdh]|section|article|header|footer|nav|form|figure|figcaption|body|details|summary");

    /** Old pages print signs with the letters of the Symbol font. Each letter here is followed by its sign. */
    private static final String SYMBOLS = "pπSΣÖ√¸÷´×®→¯↓\u00ad↑«↔Û⇔¹≠£≤³≥";

    /** A tag costs far more memory than its text, so their number is bounded too. */
    private static final int MOST_TAGS = 600_000;

    /** A page declares its charset within so many bytes. */
    private static final int DECLARED_WITHIN = 5120;

    private final ReadReport report;
    private final boolean keepsLineEnds;
    private final StringBuilder text = new StringBuilder();
    private List<PageLine> lines = new ArrayList<>();
    private int number = 1;
    private int preformatted;
    private int symbolic;
    private boolean heading;

    private Html(ReadReport report, boolean keepsLineEnds) {
        this.report = report;
        this.keepsLineEnds = keepsLineEnds;
    }

    /** The lines of a page, or of text that only has some tags in it and so keeps its line ends. */
    static List<PageLine> lines(InputFile source, boolean keepsLineEnds) {
        if (source.whole().text().chars().filter(c -> c == '<').count() > MOST_TAGS) {
            throw source.refusal("the page has too many tags to be a listing");
        }
        Html html = new Html(source.report(), keepsLineEnds);
        Jsoup.parse(
                        decode(source.whole()).replace("\r\n", "\n").replace('\r', '\n'),
                        "",
                        Parser.htmlParser().setTrackPosition(true))
                .children()
                .forEach(root -> root.filter(html));
        html.endLine();
        return html.lines;
    }

    /** The text in the charset that the page declares, if it declares one. */
    private static String decode(InputFile page) {
        try {
            Document start = Jsoup.parse(new ByteArrayInputStream(page.bytes(), 0, DECLARED_WITHIN), null, "");
            // A browser takes Latin-1 for its superset, Windows-1252.
            Charset declared = start.charset().equals(ISO_8859_1) ? Charset.forName("windows-1252") : start.charset();
            return start.selectFirst("meta[charset], meta[content*=charset]") == null
                    ? page.text()
                    : new String(page.bytes(), declared).replace(String.valueOf(Text.BYTE_ORDER_MARK), "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode words) {
            add(words);
        } else if (node instanceof Element element) {
            if (UNSEEN.contains(element.normalName())) {
                return FilterResult.SKIP_ENTIRELY;
            }
            if (element.normalName().equals("tr") && isRowOfCells(element)) {
                addRow(element);
                return FilterResult.SKIP_ENTIRELY;
            }
            open(element);
            pass(element, 1);
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            pass(element, -1);
        }
        return FilterResult.CONTINUE;
    }

    private void open(Element element) {
        String tag = element.normalName();
        if (text.isEmpty() && element.sourceRange().isTracked()) {
            number = Math.max(number, element.sourceRange().start().lineNumber());
        }
        if (tag.equals("br")) {
            breakLine();
        } else if (tag.equals("img")) {
            text.append(element.attr("alt").isBlank() && mayBeKey(element) ? "(image)" : element.attr("alt"));
        } else if (tag.equals("sup")) {
            text.append('^');
        } else if (isSwallowingText(element)) {
            // A stray < hides all up to the next >, which may be steps. They must not vanish unremarked.
            text.append('<').append(tag);
            if (!tag.matches("[a-z]+")) {
                report.note(
                        element.sourceRange().start().lineNumber(),
                        InputException.quote("<" + tag) + " is no tag, and may hide a step");
            }
        }
    }

    /** A key may be drawn. Other images only decorate the page. */
    private boolean mayBeKey(Element image) {
        Element before = image.previousElementSibling();
        return preformatted > 0 || (before != null && before.nameIs("br"));
    }

    private static boolean isSwallowingText(Element element) {
        return element.attributes().asList().stream()
                        .anyMatch(attribute -> attribute.getKey().matches("(?s)[\\d+*/-].*|.*<.*"))
                || (!element.tag().isKnownTag() && !element.normalName().matches(".*[-:].*"));
    }

    /** What happens at both the start (1) and the end (-1) of an element. */
    private void pass(Element element, int direction) {
        String tag = element.normalName();
        boolean verbatim = PREFORMATTED.contains(tag) || element.attr("style").matches("(?s).*white-space: ?pre.*");
        preformatted += verbatim ? direction : 0;
        symbolic += element.attr("face").equalsIgnoreCase("symbol") ? direction : 0;
        if (STRUCK_OUT.contains(tag)) {
            text.append("~~");
        } else if (PREFORMATTED.contains(tag) || tag.equals("table")) {
            endLine();
            lines.add(PageLine.edge(number));
        } else if (HEADINGS.contains(tag)) {
            endLine();
            heading = direction > 0;
        } else if (BLOCK.matcher(tag).matches()) {
            endLine();
        }
    }

    private void add(TextNode node) {
        String words = node.getWholeText();
        // The parser drops the line end after <pre>, so lines are counted back from the end of the text.
        int line = node.sourceRange().end().lineNumber()
                - (int) words.chars().filter(c -> c == '\n').count();
        boolean verbatim = keepsLineEnds || preformatted > 0;
        boolean started = !text.toString().isBlank();
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            number = started ? number : Math.max(number, line);
            if (c == '\n' && verbatim) {
                breakLine();
                started = false;
            } else if (!verbatim && (c == ' ' || c == '\n' || c == '\t')) {
                text.append(text.isEmpty() || text.charAt(text.length() - 1) == ' ' ? "" : " ");
            } else {
                int symbol = symbolic > 0 ? SYMBOLS.indexOf(c) : -1;
                text.append(symbol % 2 == 0 ? SYMBOLS.charAt(symbol + 1) : c);
                started |= c != ' ';
            }
            line += c == '\n' ? 1 : 0;
        }
    }

    private void breakLine() {
        lines.add(new PageLine(
                number,
                InputFile.withPlainSpaces(text.toString()),
                null,
                heading ? PageLine.Kind.HEADING : PageLine.Kind.TEXT));
        text.setLength(0);
    }

    private void endLine() {
        if (!text.toString().isBlank()) {
            breakLine();
        }
        text.setLength(0);
    }

    /** Whether a row holds data, rather than serving to lay out the page. */
    private static boolean isRowOfCells(Element row) {
        return row.childrenSize() > 1
                && row.stream().noneMatch(inner -> inner.nameIs("table") || HEADINGS.contains(inner.normalName()));
    }

    private void addRow(Element row) {
        endLine();
        List<PageLine> page = lines;
        List<List<PageLine>> cells = new ArrayList<>();
        int top = number;
        for (Element cell : row.children()) {
            lines = new ArrayList<>();
            number = top;
            cell.filter(this);
            lines.removeIf(line -> line.kind() == PageLine.Kind.EDGE);
            cells.add(lines);
        }
        lines = page;
        List<List<PageLine>> filled =
                cells.stream().filter(cell -> !cell.isEmpty()).toList();
        if (filled.isEmpty()) {
            return;
        }
        int height = filled.get(0).size();
        if (height == 1 && filled.stream().allMatch(cell -> cell.size() < 4)) {
            lines.add(across(cells, cell -> cell));
        } else if (filled.stream()
                .allMatch(cell -> cell.size() == height && cell.stream().allMatch(Html::isOneColumn))) {
            // Each cell is a whole column of the listing.
            for (int i = 0; i < height; i++) {
                int index = i;
                lines.add(across(filled, cell -> cell.subList(index, index + 1)));
            }
        } else {
            filled.forEach(lines::addAll);
        }
    }

    private static boolean isOneColumn(PageLine line) {
        return !line.text().strip().matches("\\d{2,3}\\b.*\\p{L}.*");
    }

    private static PageLine across(List<List<PageLine>> cells, UnaryOperator<List<PageLine>> part) {
        StringJoiner row = new StringJoiner("\t");
        int number = Integer.MAX_VALUE;
        for (List<PageLine> cell : cells) {
            row.add(part.apply(cell).stream().map(line -> line.text().strip()).collect(Collectors.joining(" ")));
            number = cell.isEmpty()
                    ? number
                    : Math.min(number, part.apply(cell).get(0).number());
        }
        return PageLine.of(number, row.toString());
    }
}
