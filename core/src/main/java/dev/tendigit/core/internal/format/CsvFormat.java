package dev.tendigit.core.internal.format;

import dev.tendigit.core.internal.listing.Extra;
import dev.tendigit.core.internal.listing.Format;
import dev.tendigit.core.internal.listing.Listing;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A table for a spreadsheet. Each row names the model, so that sorting or cutting the table does not lose it. */
final class CsvFormat implements Format.TextWriter {
    @Override
    public String name() {
        return "csv";
    }

    @Override
    public Set<Extra> keeps() {
        return Set.of(Extra.COMMENTS);
    }

    @Override
    public List<String> extensions() {
        return List.of(".csv");
    }

    @Override
    public String text(Listing listing) {
        StringBuilder text = new StringBuilder(Csv.row(List.of("step", "keycodes", "keys", "comment", "model")));
        for (TableRow row : TableRow.of(listing)) {
            text.append(Csv.row(Stream.concat(
                            row.cells().stream(), Stream.of(listing.model().id()))
                    .toList()));
        }
        return text.toString();
    }
}
