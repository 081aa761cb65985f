package dev.tendigit.formats.internal.listing;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ListingPart;
import java.util.List;
import java.util.Set;

/** Tendigit's own listing, which keeps everything. {@link OwnReader} reads it. */
public final class OwnFormat implements Format.TextWriter {
    @Override
    public String name() {
        return "listing";
    }

    @Override
    public Set<ListingPart> keeps() {
        return Set.of(ListingPart.values());
    }

    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public String text(Listing listing) {
        StringBuilder text = new StringBuilder();
        HeaderLines.of(listing).forEach(line -> text.append(line).append('\n'));
        remarks(listing.heading().notes(), text);
        int number = 0;
        for (Step step : listing.steps()) {
            text.append(number++ == 0 && step.remarks().isEmpty() ? "\n" : "");
            remarks(step.remarks(), text);
            String row = Step.row(listing.model().stepNumber(number), step.instruction(), listing.nameOf(number));
            text.append(step.comment().isEmpty() ? row : Digits.filled(row, 24) + "  ; " + step.comment())
                    .append('\n');
        }
        remarks(listing.closingRemarks(), text);
        return text.toString();
    }

    public static void remarks(List<String> remarks, StringBuilder text) {
        text.append(remarks.isEmpty() ? "" : "\n");
        remarks.forEach(remark -> text.append(("; " + remark).stripTrailing()).append('\n'));
    }
}
