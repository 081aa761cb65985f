package dev.tendigit.formats.internal.format;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.listing.HeaderLines;
import dev.tendigit.formats.internal.listing.OwnFormat;
import dev.tendigit.formats.internal.listing.OwnTable;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ListingPart;
import java.util.List;
import java.util.Set;

/** The table of the Museum of HP Calculators' software library. */
public final class MuseumFormat implements Format.TextWriter {
    @Override
    public String name() {
        return "museum";
    }

    @Override
    public Set<ListingPart> keeps() {
        return Set.of(ListingPart.values());
    }

    @Override
    public List<String> extensions() {
        return List.of(".txt");
    }

    @Override
    public String text(Listing listing) {
        StringBuilder text = new StringBuilder();
        HeaderLines.of(listing).forEach(line -> text.append(line).append('\n'));
        OwnFormat.remarks(listing.heading().notes(), text);
        text.append('\n').append(OwnTable.HEAD).append('\n');
        TableRow.of(listing).forEach(row -> text.append(line(row)));
        OwnFormat.remarks(listing.closingRemarks(), text);
        return text.toString();
    }

    /** The Museum's comments have no marker, so one gets it only if a reader might drop some of it, or take it for a step. */
    private static String line(TableRow row) {
        String comment = row.comment().replaceFirst("^(?=[;#/:{}|]|.*\\d|.*\\|)", "; ");
        return OwnTable.line(row.step(), row.keycodes(), row.keys(), comment) + "\n";
    }
}
