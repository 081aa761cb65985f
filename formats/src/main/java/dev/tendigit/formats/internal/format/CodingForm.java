package dev.tendigit.formats.internal.format;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ListingHeader;
import dev.tendigit.formats.internal.listing.OwnReader;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.List;
import java.util.Set;

/** A printable HTML coding form, which shows the card too if the model has a reader. */
public final class CodingForm implements Format.TextWriter, Format.Reader {
    private static final String MARK = "<meta name=\"generator\" content=\"Tendigit\">";
    private static final String STYLE = """
            body { font: 10pt sans-serif; margin: 1.5em; }
            main { columns: 2; }
            table { border-collapse: collapse; width: 100%; }
            tr { break-inside: avoid; }
            th, td { border: 1px solid #888; padding: 1px 6px; text-align: left; }
            td:nth-child(-n+3) { font-family: monospace; white-space: nowrap; }
            td:nth-child(2) { text-align: right; }
            .card { width: 30em; margin: 1em 0; padding: .5em 1em; background: #222; color: #fff; print-color-adjust: exact; }
            .clipped { clip-path: polygon(1em 0, 100% 0, 100% 100%, 0 100%, 0 1em); }
            .card div { display: flex; margin-top: .5em; text-align: center; }
            .card span { flex: 1; border-top: 1px solid #fff; margin: 0 .2em; }
            .card b { display: block; color: #e8b64c; }
            """;

    @Override
    public String name() {
        return "html";
    }

    @Override
    public Set<ListingPart> keeps() {
        return Set.of(ListingPart.values());
    }

    @Override
    public List<String> extensions() {
        return List.of(".html", ".htm");
    }

    @Override
    public String text(Listing listing) {
        String title = escape(listing.title().isEmpty() ? "Program" : listing.title());
        StringBuilder html =
                new StringBuilder("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n" + MARK + "\n");
        html.append("<title>" + title + "</title>\n<style>\n" + STYLE + "</style>\n");
        html.append("<h1>" + title + " <small>" + listing.model().name() + "</small></h1>\n");
        if (listing.model().hasCardReader()) {
            html.append(
                    "<div class=\"card" + (listing.heading().clipped() ? " clipped" : "") + "\">" + title + "<div>");
            for (String key : ListingHeader.LETTERS) {
                html.append("<span><b>" + key + "</b>"
                        + escape(listing.heading().captions().getOrDefault(key, "")) + "</span>");
            }
            html.append("</div></div>\n");
        }
        listing.heading().notes().forEach(note -> html.append("<div>" + escape(note) + "</div>\n"));
        html.append("<p></p>\n<main><table>\n<thead><tr><th>Step<th>Keycodes<th>Keys<th>Comment</thead>\n");
        for (TableRow row : TableRow.of(listing)) {
            html.append("<tr>");
            row.cells().forEach(cell -> html.append("<td>").append(escape(cell)).append("</td>"));
            html.append("</tr>\n");
        }
        // A form that was edited by hand is out of scope: reading takes this copy, which keeps everything.
        html.append("</table></main>\n<pre hidden>" + escape(listing.toListing()) + "</pre>\n</html>\n");
        return html.toString();
    }

    @Override
    public boolean recognises(InputFile source) {
        return source.hasLine(MARK);
    }

    @Override
    public Listing read(InputFile source, ReadOptions choices) {
        String html = source.text();
        int start = html.indexOf("<pre hidden>");
        int end = start < 0 ? -1 : html.indexOf("</pre>", start);
        if (end < 0) {
            throw source.refusal(source.lines().size(), "the coding form is cut short");
        }
        String listing = html.substring(start + "<pre hidden>".length(), end);
        listing = listing.replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&amp;", "&");
        return OwnReader.whole(InputFile.ofText(source.name(), "\n".repeat(source.lineAt(start) - 1) + listing));
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
