package dev.tendigit.formats.internal.posted;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ListingHeader;
import dev.tendigit.formats.spi.file.InputFile;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** A page in HTML, for a browser and for print. It shows the card too if the model has a reader, and needs no other file. */
public final class HtmlPage extends PostedFormat {
    private static final String STYLE = """
            @page { margin: 15mm; }
            body { font: 10.5pt/1.4 sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em; color: #111; background: #fff; }
            h1 { font-size: 1.7em; }
            h2 { font-size: 1.2em; margin: 1.4em 0 .4em; break-after: avoid; }
            pre { white-space: pre-wrap; }
            section:not(#program) { break-inside: avoid; }
            table { border-collapse: collapse; }
            tr { break-inside: avoid; }
            th, td { border: 1px solid #bbb; padding: .2em .6em; text-align: left; vertical-align: baseline; }
            th { background: #eee; print-color-adjust: exact; }
            kbd { font: .9em sans-serif; padding: 0 .4em; border: 1px solid #555; border-radius: .25em; white-space: nowrap; }
            .keystrokes { line-height: 1.7; }
            .fixed_width, .keycodes { font-family: monospace, monospace; }
            .keycodes { text-align: right; }
            #instructions table, #example table, #program table { width: 100%; }
            #program { columns: 2 24em; font-size: .8em; }
            #program h2 { column-span: all; font-size: 1.5em; }
            #program th, #program td { padding: 0 .5em; }
            #program td:not(:last-child) { white-space: nowrap; }
            #program td[colspan] { font-style: italic; }
            #registers, #labels { display: inline-block; vertical-align: top; margin-right: 2em; }
            .card { max-width: 30em; margin: 1em 0; padding: .5em 1em; background: #222; color: #fff; print-color-adjust: exact; }
            .clipped { clip-path: polygon(1em 0, 100% 0, 100% 100%, 0 100%, 0 1em); }
            .card div { display: flex; margin-top: .5em; text-align: center; }
            .card span { flex: 1; border-top: 1px solid #fff; margin: 0 .2em; }
            .card b { display: block; color: #e8b64c; }
            @media print { body { max-width: none; margin: 0; padding: 0 1px; } #program { break-inside: avoid; } }
            """;

    public HtmlPage() {
        super("<pre id=\"tendigit\" hidden>");
    }

    @Override
    String openingPattern() {
        return "\\s*<pre [^<>]*>";
    }

    @Override
    public String name() {
        return "html";
    }

    @Override
    public List<String> extensions() {
        return List.of(".html", ".htm");
    }

    @Override
    String body(Listing listing, String title, List<Table> tables) {
        StringBuilder html = new StringBuilder("""
                <!DOCTYPE html>
                <html lang="en">
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%1$s</title>
                <style>
                %2$s</style>
                <h1>%1$s</h1>
                """.formatted(escape(title), STYLE));
        if (listing.model().hasCardReader()) {
            card(listing.heading(), html);
        }
        html.append("<div id=\"description\">\n");
        for (Paragraph paragraph : Paragraph.of(listing.heading().notes())) {
            String tag = paragraph.isLaidOut() ? "pre" : "p";
            html.append("<" + tag + ">" + escape(String.join("\n", paragraph.lines())) + "</" + tag + ">\n");
        }
        html.append("</div>\n");
        tables.forEach(table -> table(table, html));
        return html.toString();
    }

    private static void card(ListingHeader face, StringBuilder html) {
        html.append("<div class=\"card" + (face.clipped() ? " clipped" : "") + "\">" + escape(face.title()));
        List<String> shifted = ListingHeader.LETTERS.stream()
                .map(key -> key.toLowerCase(Locale.ROOT))
                .toList();
        for (List<String> keys : List.of(shifted, ListingHeader.LETTERS)) {
            if (keys.equals(ListingHeader.LETTERS) || keys.stream().anyMatch(face.captions()::containsKey)) {
                html.append("<div>");
                keys.forEach(key -> html.append(
                        "<span><b>" + key + "</b>" + escape(face.captions().getOrDefault(key, "")) + "</span>"));
                html.append("</div>");
            }
        }
        html.append("</div>\n");
    }

    private static void table(Table table, StringBuilder html) {
        html.append("<section id=\"" + table.heading().toLowerCase(Locale.ROOT) + "\">\n<h2>" + table.heading()
                + "</h2>\n<table>\n<thead><tr>");
        table.columns().forEach(column -> html.append("<th>" + column.title() + "</th>"));
        html.append("</tr></thead>\n");
        for (List<String> row : table.rows()) {
            html.append("<tr>");
            if (table.heading().equals(Table.PROGRAM) && row.get(0).isEmpty()) {
                html.append("<td colspan=\"" + row.size() + "\">" + escape(row.get(row.size() - 1)) + "</td>");
            } else {
                IntStream.range(0, row.size())
                        .forEach(i -> html.append(
                                cell(row.get(i), table.columns().get(i).kind())));
            }
            html.append("</tr>\n");
        }
        html.append("</table>\n</section>\n");
    }

    private static String cell(String text, Table.Kind kind) {
        if (kind == Table.Kind.TEXT || kind == Table.Kind.PROSE) {
            return "<td>" + escape(text) + "</td>";
        }
        String content = kind == Table.Kind.KEYSTROKES
                ? escape(text).replaceAll("\\[([^\\[\\]]+)]", "<kbd>$1</kbd>")
                : escape(text);
        return "<td class=\"" + kind.name().toLowerCase(Locale.ROOT) + "\">" + content + "</td>";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    @Override
    String closing(List<String> lines) {
        return escape(String.join("\n", lines)) + "</pre>\n</html>\n";
    }

    @Override
    PageParts split(InputFile source, int closing) {
        PageParts parts = new PageParts();
        Document page = Jsoup.parse(
                String.join("\n", source.lines()), "", Parser.htmlParser().setTrackPosition(true));
        for (Element paragraph : page.select("#description > *")) {
            if (paragraph.elementSiblingIndex() > 0) {
                parts.description.add("");
            }
            parts.description.addAll(paragraph.wholeText().lines().toList());
        }
        parts.hasSteps = page.selectFirst("#program table") != null;
        for (Element row : page.select("#program tr:has(td)")) {
            List<Element> cells = row.children();
            parts.steps.add(new PageParts.Row(
                    row.sourceRange().start().lineNumber(),
                    cells.get(0).hasAttr("colspan") && cells.size() == 1
                            ? List.of("", "", "", oneLine(cells.get(0)))
                            : cells.stream().map(cell -> oneLine(cell).strip()).toList()));
        }
        List<String> lines = page.select("#tendigit").stream()
                .flatMap(hidden -> hidden.wholeText().lines())
                .toList();
        IntStream.range(1, lines.size())
                .filter(i -> !lines.get(i).isBlank())
                .forEach(i -> parts.closing.add(new PageParts.Line(closing + 1 + i, lines.get(i))));
        page.select("#description > *, #program tr, #tendigit").remove();
        parts.derived.append(page.body().text());
        return parts;
    }

    private static String oneLine(Element cell) {
        return cell.wholeText().replace('\n', ' ');
    }
}
