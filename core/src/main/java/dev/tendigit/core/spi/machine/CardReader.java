package dev.tendigit.core.spi.machine;

import dev.tendigit.core.spi.program.Listing;

/** A machine's magnetic card reader. A card is a {@link Listing}, whose preset says which {@link CardKind} it is. */
public interface CardReader {
    /** Whether a card passed now would be written, rather than read. */
    boolean writes();

    /**
     * Gives what is to be written on a card. The machine may then wait for another, or run on.
     *
     * @param oneSide whether the card's file holds only one side
     */
    Listing write(boolean oneSide);

    void read(Listing card);

    /** Whether the machine is waiting for a card. */
    default boolean isWaiting() {
        return false;
    }
}
