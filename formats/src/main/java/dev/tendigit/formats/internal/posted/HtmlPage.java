package dev.tendigit.formats.internal.posted;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ListingHeader;
import dev.tendigit.formats.spi.file.InputFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** A page in HTML, for a browser and for print. It shows the card too if that has captions, and needs no other file. */
public final class HtmlPage extends PostedFormat {
    private static final String STYLE = """
            @page { margin: 15mm; }
            body { font: 10.5pt/1.4 sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em; color: #111; background: #fff; }
            h1 { font-size: 1.7em; }
            h2 { font-size: 1.2em; margin: 1.4em 0 .4em; break-after: avoid; }
            pre { white-space: pre-wrap; }
            p, pre, .card { overflow-wrap: anywhere; }
            section { max-width: 100%; }
            section:not(#program) { break-inside: avoid; }
            table { border-collapse: collapse; }
            tr { break-inside: avoid; }
            th, td { border: 1px solid #bbb; padding: .2em .6em; text-align: left; vertical-align: baseline; }
            th { background: #eee; print-color-adjust: exact; }
            kbd { font: .9em sans-serif; padding: 0 .4em; border: 1px solid #555; border-radius: .25em; white-space: nowrap; }
            kbd span { font-size: 0; }
            .keystrokes { line-height: 1.7; min-width: 10em; }
            .fixed_width, .keycodes { font-family: monospace, monospace; }
            .keycodes { text-align: right; }
            #instructions table, #example table, #program table { width: 100%; }
            #program table, #registers table, #labels table { font-size: .9em; }
            #program th, #program td { padding: 0 .5em; }
            #program td:not(:last-child) { width: 1%; white-space: nowrap; }
            #program td[colspan] { font-style: italic; }
            .mark { color: transparent; }
            #program .laid-out { font: 1em monospace, monospace; white-space: pre-wrap; }
            #registers, #labels { display: inline-block; vertical-align: top; margin-right: 2em; }
            #tendigit { margin-top: 3em; font-size: .75em; color: #666; }
            .card { max-width: 30em; margin: 1em 0; padding: .5em 1em; background: #222; color: #fff; print-color-adjust: exact; }
            .card { -webkit-user-select: none; user-select: none; }
            .clipped { clip-path: polygon(1em 0, 100% 0, 100% 100%, 0 100%, 0 1em); }
            .card div { display: flex; margin-top: .5em; text-align: center; font-size: .85em; }
            .card span { flex: 1; border-top: 1px solid #fff; margin: 0 .2em; }
            .card b { display: block; color: #e8b64c; }
            @media screen and (max-width: 36em) {
              body { margin: 1em 0; padding: 0 .6em; }
              section { overflow-x: auto; }
              table { font-size: .85em; }
              th, td { padding: .2em .3em; }
              .keystrokes { min-width: 0; }
            }
            @media print {
              body { max-width: none; margin: 0; padding: 0 1px; font-size: 9.5pt; }
              #program div { columns: 2; }
              #program table { font-size: 7.5pt; line-height: 1.3; }
              #program th, #program td { padding: 0 .3em; }
              #tendigit { display: none; }
            }
            """;

    public HtmlPage() {
        super("<pre id=\"tendigit\">");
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
        if (!listing.heading().captions().isEmpty()) {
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
                + "</h2>\n<div><table>\n<thead><tr>");
        table.columns().forEach(column -> html.append("<th>" + column.title() + "</th>"));
        html.append("</tr></thead>\n");
        List<String> remarks = new ArrayList<>();
        for (List<String> row : table.rows()) {
            if (table.heading().equals(Table.PROGRAM) && row.get(0).equals(Table.REMARK)) {
                remarks.add(row.get(row.size() - 1));
                continue;
            }
            flush(remarks, table, html);
            html.append("<tr>");
            IntStream.range(0, row.size())
                    .forEach(i ->
                            html.append(cell(row.get(i), table.columns().get(i).kind())));
            html.append("</tr>\n");
        }
        flush(remarks, table, html);
        html.append("</table></div>\n</section>\n");
    }

    /** Lines of prose share a row, to be filled. */
    private static void flush(List<String> remarks, Table table, StringBuilder html) {
        boolean laidOut = new Paragraph(remarks).isLaidOut();
        for (String text :
                laidOut || remarks.isEmpty() || remarks.contains("") ? remarks : List.of(String.join("\n", remarks))) {
            html.append("<tr><td class=\"mark\">" + Table.REMARK + "</td><td colspan=\""
                    + (table.columns().size() - 1) + "\"" + (laidOut ? " class=\"laid-out\">" : ">") + escape(text)
                    + "</td></tr>\n");
        }
        remarks.clear();
    }

    /** A key's brackets are not seen, but are copied with it. */
    private static String cell(String text, Table.Kind kind) {
        if (kind == Table.Kind.TEXT || kind == Table.Kind.PROSE) {
            return "<td>" + escape(text) + "</td>";
        }
        String content = kind == Table.Kind.KEYSTROKES
                ? escape(text).replaceAll("\\[([^\\[\\]]+)]", "<kbd><span>[</span>$1<span>]</span></kbd>")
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
            int line = row.sourceRange().start().lineNumber();
            List<Element> cells = row.children();
            if (cells.size() == 2 && cells.get(0).text().equals(Table.REMARK)) {
                for (String remark : cells.get(1).wholeText().split("\n", -1)) {
                    parts.steps.add(new PageParts.Row(line++, List.of("", "", "", remark)));
                }
            } else {
                parts.steps.add(new PageParts.Row(
                        line,
                        cells.stream()
                                .map(cell -> cell.wholeText().replace('\n', ' ').strip())
                                .toList()));
            }
        }
        List<String> lines = page.select("#tendigit").stream()
                .flatMap(block -> block.wholeText().lines())
                .toList();
        page.select(".card, #description > *, #program tr, #tendigit").remove();
        parts.derived.append(page.body().text());
        IntStream.range(1, lines.size()).forEach(i -> parts.close(closing + 1 + i, lines.get(i)));
        return parts;
    }
}
