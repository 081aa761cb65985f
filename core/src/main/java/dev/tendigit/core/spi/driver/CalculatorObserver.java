package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Outcome;
import dev.tendigit.core.spi.program.Listing;
import java.util.function.Supplier;

/** Keeps account of a calculator that others work too, as a scenario does of the one that it lends to a user's steps. */
public interface CalculatorObserver {
    /** Has a line of keys pressed, by the given means. */
    Outcome press(String keys, Supplier<Outcome> press);

    /** Hears of a program or card that the calculator has read from its storage. */
    void read(String name, Listing listing);
}
