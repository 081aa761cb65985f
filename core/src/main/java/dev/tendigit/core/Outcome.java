package dev.tendigit.core;

import java.util.List;
import java.util.Optional;

/** What came of one line of keys, or of one request to the {@link Debugger}. Only Tendigit implements this. */
public interface Outcome {
    /** The display afterwards. */
    String display();

    /** What each PAUSE showed, in order. With no bound on pauses, only the first 100,000 are kept. */
    List<String> pauses();

    /** How many program steps were executed. */
    long steps();

    /** How long the real machine would have needed for those steps. */
    double seconds();

    /** Why a program was stopped from outside, if one was. */
    Optional<Stop> stopped();

    /** Advice about keys that were pressed as written but probably not as meant, and the notes of any card that was read. */
    List<Note> hints();
}
