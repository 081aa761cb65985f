package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ProgramCodec;
import org.jspecify.annotations.Nullable;

/** Passes a magnetic card: it is read in RUN mode, and written in program mode. */
final class CardReader {
    private CardReader() {}

    /**
     * Gives the card if it was read. A machine that is showing an error ignores a card, so the error is dismissed first,
     * as for any long word.
     */
    static @Nullable Listing pass(String file, Machine machine, ProgramCodec codec, Storage storage) {
        Listing card = null;
        if (machine.programMode) {
            codec.writeCard(storage, file, machine.program.listing());
        } else {
            card = codec.load(storage, file, machine.model);
            machine.program.load(card);
        }
        machine.error = false;
        machine.halt();
        machine.toTop();
        return card;
    }
}
