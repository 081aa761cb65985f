package dev.tendigit.core.spi.driver;

import dev.tendigit.core.internal.listing.Choices;
import dev.tendigit.core.internal.listing.Loader;
import dev.tendigit.core.spi.machine.Machine;

/** Passes a magnetic card: it is read in RUN mode, and written in program mode. */
final class CardReader {
    private CardReader() {}

    /** A machine that is showing an error ignores the card, so the error is dismissed first, as for any long word. */
    static void pass(String file, Machine machine, Loader loader) {
        if (machine.programMode) {
            loader.writeCard(file, machine.program.listing());
        } else {
            machine.program.load(loader.load(file, Choices.of(machine.model)));
        }
        machine.error = false;
        machine.halt();
        machine.toTop();
    }
}
