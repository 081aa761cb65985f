package dev.tendigit.formats.internal.format;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.listing.StepKeys;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.text.Csv;
import java.util.List;
import java.util.Set;

/** A table for a spreadsheet. Each row names the model, so that sorting or cutting the table does not lose it. */
public final class CsvFormat implements Format.TextWriter {
    @Override
    public String name() {
        return "csv";
    }

    @Override
    public Set<ListingPart> keeps() {
        return Set.of(ListingPart.COMMENTS);
    }

    @Override
    public List<String> extensions() {
        return List.of(".csv");
    }

    @Override
    public String text(Listing listing) {
        StringBuilder text = new StringBuilder(Csv.row(List.of("step", "keycodes", "keys", "comment", "model")));
        for (int step = 1; step <= listing.steps().size(); step++) {
            text.append(Csv.row(List.of(
                    listing.model().stepNumber(step),
                    listing.at(step).keycodes(),
                    StepKeys.of(null, listing.at(step), listing.model()),
                    String.join(" ", listing.steps().get(step - 1).allComments())
                            .strip(),
                    listing.model().id())));
        }
        return text.toString();
    }
}
