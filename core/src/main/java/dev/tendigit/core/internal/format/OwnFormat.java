package dev.tendigit.core.internal.format;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.internal.layout.HeaderLines;
import dev.tendigit.core.internal.layout.ListingReader;
import dev.tendigit.core.internal.listing.Extra;
import dev.tendigit.core.internal.listing.Format;
import dev.tendigit.core.internal.listing.Listing;
import dev.tendigit.core.internal.listing.Step;
import dev.tendigit.core.spi.machine.Digits;
import java.util.List;
import java.util.Set;

/** Tendigit's own listing, which keeps everything. {@link ListingReader} reads it, as one layout among the others. */
public final class OwnFormat implements Format.TextWriter {
    @Override
    public String name() {
        return "listing";
    }

    @Override
    public Set<Extra> keeps() {
        return Set.of(Extra.values());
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
            String row = row(number, step.instruction());
            text.append(step.comment().isEmpty() ? row : Digits.filled(row, 24) + "  ; " + step.comment())
                    .append('\n');
        }
        remarks(listing.closingRemarks(), text);
        return text.toString();
    }

    /** A step without its comment, such as {@code 01  15 13 00  LBL 0}. */
    public static String row(int number, Instruction instruction) {
        return Digits.padded(number, 2) + "  " + Digits.filled(instruction.keycodes(), 8) + "  "
                + instruction.mnemonic();
    }

    static void remarks(List<String> remarks, StringBuilder text) {
        text.append(remarks.isEmpty() ? "" : "\n");
        remarks.forEach(remark -> text.append(("; " + remark).stripTrailing()).append('\n'));
    }
}
