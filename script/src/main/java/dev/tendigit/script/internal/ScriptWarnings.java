package dev.tendigit.script.internal;

import dev.tendigit.core.Stop;
import dev.tendigit.script.spi.host.Streams;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/** Tells the user what a script would not notice. Each warning names the script's line, and a loop does not repeat it. */
final class ScriptWarnings {
    /** A script that makes up listings can have any number of different notes. */
    private static final int MOST = 100;

    private final Streams streams;
    private final Evaluation evaluation;
    private final Set<String> made = new HashSet<>();
    private Supplier<String> place = () -> "";

    ScriptWarnings(Streams streams, Evaluation evaluation) {
        this.streams = streams;
        this.evaluation = evaluation;
    }

    /** Where the script is at any time, as {@code file:line: }. */
    void locateBy(Supplier<String> place) {
        this.place = place;
    }

    /** A bound that the script did not set itself gives a warning, and shows in the exit status. */
    void limit(Stop stop, String explanation) {
        evaluation.reachLimit();
        warn(stop.name(), explanation);
    }

    /** A hint quotes the numbers keyed, so a loop's hints all differ. Only the first for a line is given. */
    void hint(String hint) {
        warn("hint", hint);
    }

    void note(String note) {
        warn(note, note);
    }

    /** Each line at a prompt is new, though all have the same place. */
    void forget() {
        made.clear();
    }

    private void warn(String kind, String text) {
        if (made.size() < MOST) {
            String where = place.get();
            if (made.add(where + kind)) {
                streams.note(where + text);
                if (made.size() == MOST) {
                    streams.note("any further notes are left out");
                }
            }
        }
    }
}
