package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Outcome;
import dev.tendigit.core.spi.program.Listing;
import java.util.function.Supplier;

/** Hears of what is done to a calculator, whoever does it. */
public interface CalculatorObserver {
    /** Has a line of keys pressed, by the given means. */
    Outcome press(String keys, Supplier<Outcome> press);

    /** Hears of a whole program that the calculator has read from its storage. */
    void read(String name, Listing listing);

    /** Hears of what is about to be written to a card, and may refuse that. */
    void writing(String name, Listing card);
}
