package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Note;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.program.Filing;
import dev.tendigit.core.spi.program.Listing;
import java.util.List;

/** Passes a magnetic card: it is read in RUN mode, and written in program mode. */
final class CardReader {
    private CardReader() {}

    /** A machine that is showing an error ignores the card, so the error is dismissed first, as for any long word. */
    static List<Note> pass(String file, Machine machine, Filing filing, Storage storage) {
        List<Note> notes = List.of();
        if (machine.programMode) {
            filing.writeCard(storage, file, machine.program.listing());
        } else {
            Listing card = filing.load(storage, file, machine.model);
            machine.program.load(card);
            notes = card.notes();
        }
        machine.error = false;
        machine.halt();
        machine.toTop();
        return notes;
    }
}
