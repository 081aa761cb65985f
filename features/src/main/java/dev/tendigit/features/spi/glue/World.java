package dev.tendigit.features.spi.glue;

import dev.tendigit.core.Outcome;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.session.spi.files.Disk;
import java.util.Optional;

/** One scenario, as its glue sees it. Each scenario has a new one. */
public interface World {
    /**
     * The calculator that the built-in steps work.
     *
     * @throws AssertionError if there is none yet
     */
    Driver calculator();

    /** Makes this the scenario's calculator. */
    void adopt(Driver calculator);

    /** What came of the last keys, whoever pressed them. */
    Optional<Outcome> lastOutcome();

    /** The program in memory, with the lines of its file unless it has been edited since. */
    Listing program();

    /** What the user has settled about the reading of programs. */
    ReadOptions choices();

    /** Tells of a program that the scenario's calculator now holds, and of the name that it was loaded by. */
    void loaded(String name, Listing program);

    /** Runs some glue. Meanwhile the scenario's calculator reads these files, and not those beside the feature. */
    void within(Disk files, Runnable glue);

    /** A failure for this reason, which also tells where the machine stands. */
    AssertionError failure(String reason);
}
