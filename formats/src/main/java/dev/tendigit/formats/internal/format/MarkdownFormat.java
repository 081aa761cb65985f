package dev.tendigit.formats.internal.format;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.listing.HeaderLines;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.text.Markdown;
import java.util.List;
import java.util.Set;

/** A Markdown table, for a forum or a repository. */
public final class MarkdownFormat implements Format.TextWriter {
    @Override
    public String name() {
        return "markdown";
    }

    @Override
    public Set<ListingPart> keeps() {
        return Set.of(ListingPart.values());
    }

    @Override
    public List<String> extensions() {
        return List.of(".md", ".markdown");
    }

    @Override
    public String text(Listing listing) {
        StringBuilder text = new StringBuilder();
        HeaderLines.of(listing)
                .forEach(line -> text.append("- ").append(Markdown.escape(line)).append('\n'));
        remarks(listing.heading().notes(), text);
        text.append("\n| Step | Keycodes | Keys | Comment |\n|---|---|---|---|\n");
        for (TableRow row : TableRow.of(listing)) {
            List<String> cells =
                    List.of(row.step(), row.keycodes(), "`" + row.keys() + "`", Markdown.escape(row.comment()));
            text.append("| ").append(String.join(" | ", cells)).append(" |\n");
        }
        remarks(listing.closingRemarks(), text);
        return text.toString();
    }

    /** In a code block they keep their layout, and stay text. */
    private static void remarks(List<String> remarks, StringBuilder text) {
        text.append(remarks.isEmpty() ? "" : "\n```\n");
        remarks.forEach(remark -> text.append(("; " + remark).stripTrailing()).append('\n'));
        text.append(remarks.isEmpty() ? "" : "```\n");
    }
}
