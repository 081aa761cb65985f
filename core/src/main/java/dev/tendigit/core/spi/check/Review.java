package dev.tendigit.core.spi.check;

import dev.tendigit.core.spi.program.Listing;
import java.util.List;

/** What checking a program found, and what the program uses. */
public record Review(List<Finding> findings, int steps, List<String> labels, List<Integer> registers) {
    public static Review of(Listing listing) {
        return new Checker(listing).review();
    }

    public boolean hasMistakes() {
        return findings.stream().anyMatch(Finding::mistake);
    }
}
