package dev.tendigit.formats.internal.format;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.listing.OwnReader;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;

/** Version 1 of the html format, which holds the whole listing in a hidden element. It is only read. */
public final class CodingForm implements Format.Reader {
    private static final String MARK = "<meta name=\"generator\" content=\"Tendigit\">";

    @Override
    public String name() {
        return "html";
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
}
