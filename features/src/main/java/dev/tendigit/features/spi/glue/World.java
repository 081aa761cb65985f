package dev.tendigit.features.spi.glue;

import dev.tendigit.core.Outcome;
import dev.tendigit.session.spi.Session;
import dev.tendigit.session.spi.files.Disk;
import java.util.Optional;

/** One scenario, as its glue sees it. Each scenario has a new one. */
public interface World {
    /**
     * The session whose calculator the built-in steps work.
     *
     * @throws AssertionError if there is none yet
     */
    Session session();

    /** Makes this session's calculator the scenario's. */
    void adopt(Session session);

    /** What came of the last keys, whoever pressed them. */
    Optional<Outcome> lastOutcome();

    /** Runs some glue. Meanwhile the scenario's calculator reads these files, and not those beside the feature. */
    void within(Disk files, Runnable glue);

    /** A failure for this reason, which also tells where the machine stands. */
    AssertionError failure(String reason);
}
