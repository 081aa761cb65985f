package dev.tendigit.formats.spi.file;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ListingHeader;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.Step;
import java.util.Arrays;
import java.util.Optional;

/** What a program's file may hold besides its steps. Not every format has a place for each. */
public enum ListingPart {
    COMMENTS("comments"),
    HEADING("title, captions, notes and instructions"),
    NAMES("names"),
    REGISTERS("registers"),
    SETTINGS("stack and modes");

    private final String words;

    ListingPart(String words) {
        this.words = words;
    }

    /** What the listing has and the format does not keep, in words. */
    public static Optional<String> lost(Listing listing, Format.Writer format) {
        return Arrays.stream(values())
                .filter(extra -> extra.isIn(listing) && !format.keeps().contains(extra))
                .map(extra -> extra.words)
                .reduce((a, b) -> a + ", or the " + b);
    }

    private boolean isIn(Listing listing) {
        Preset preset = listing.preset();
        return switch (this) {
            case COMMENTS -> listing.steps().stream().anyMatch(Step::hasComments);
            case HEADING ->
                !listing.heading().equals(ListingHeader.NONE)
                        || !listing.closingRemarks().isEmpty();
            case NAMES -> !listing.names().isEmpty();
            case REGISTERS -> !preset.usedRegisters().isEmpty();
            case SETTINGS ->
                !preset.stack().isEmpty()
                        || preset.format() != null
                        || preset.angle() != null
                        || preset.flags() != null;
        };
    }
}
