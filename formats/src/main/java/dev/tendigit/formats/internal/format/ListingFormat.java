package dev.tendigit.formats.internal.format;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.listing.OwnReader;
import dev.tendigit.formats.internal.reading.PageReader;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.file.ReadReport;

/** A listing in text: Tendigit's own, or else a page as someone published or typed it. */
public final class ListingFormat implements Format.Reader {
    @Override
    public String name() {
        return "listing";
    }

    @Override
    public boolean recognises(InputFile source) {
        return OwnReader.isHeaded(source);
    }

    @Override
    public boolean mayHoldSeveral() {
        return true;
    }

    @Override
    public Listing read(InputFile source, ReadOptions choices) {
        ReadReport report = new ReadReport(source.name());
        Listing own = recognises(source) && source.part().program() <= 1 ? OwnReader.read(source, report) : null;
        if (own == null) {
            return PageReader.read(source, choices);
        }
        source.report().addAll(report);
        return own;
    }
}
