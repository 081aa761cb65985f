package dev.tendigit.core.spi.program;

import dev.tendigit.core.spi.lowering.Node;
import org.jspecify.annotations.Nullable;

/** A program's steps as its author would speak of them: with its names, and by the lines of its source. */
public final class SourceView {
    /** A trace asks about the same program at every step. */
    private static volatile @Nullable SourceView last;

    private final Listing listing;
    private final String[] steps;
    private final int width;

    private SourceView(Listing listing) {
        this.listing = listing;
        steps = new String[listing.model().capacity() + 1];
        for (int step = 1; step < steps.length; step++) {
            steps[step] = listing.nameOf(step);
        }
        if (!listing.names().spoken().isEmpty()) {
            int length = listing.instructions().size();
            for (Node node : ProgramMemory.holding(listing).lowered().instructions(length)) {
                String plain = node.operation().name();
                String named = listing.names().spoken().spell(node.operation());
                steps[node.step()] = named.equals(plain) ? steps[node.step()] : named;
            }
        }
        int widest = 0;
        for (int step = 1; step < steps.length; step++) {
            widest = Math.max(widest, row(step).length());
        }
        width = widest;
    }

    /** The length of the longest {@link #row}. */
    public int width() {
        return width;
    }

    @SuppressWarnings("ReferenceEquality") // Memory has a new listing whenever it has changed.
    public static SourceView of(Listing listing) {
        SourceView known = last;
        if (known == null || known.listing != listing) {
            known = new SourceView(listing);
            last = known;
        }
        return known;
    }

    /** What a step holds. An operation of several steps that has a name is told whole at its first. */
    public String at(int step) {
        return steps[step];
    }

    /** As in {@code 17  23 51 02  STO + sum}. */
    public String row(int step) {
        return Step.row(listing.model().stepNumber(step), listing.at(step), at(step));
    }

    /** The line of the source that has the step, or 0 if no source has. */
    public int line(int step) {
        return listing.names().isFromSource() && step <= listing.steps().size()
                ? listing.steps().get(step - 1).line()
                : 0;
    }

    /** As in {@code digits.rpn:9}, or the empty string. */
    public String place(int step) {
        return line(step) == 0 ? "" : listing.names().file() + ":" + line(step);
    }

    /** As a message names it: {@code step 18 (RCL rest) at digits.rpn:9}. */
    public String describe(int step) {
        return "step " + step + " (" + at(step) + ")" + (line(step) == 0 ? "" : " at " + place(step));
    }
}
