package dev.tendigit.script.internal;

import dev.tendigit.core.Stop;
import dev.tendigit.script.spi.host.Streams;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/** Tells the user what a script would not notice. Each remark names the script's line, and a loop does not repeat it. */
final class ScriptWarnings {
    /** A script that makes up listings can have any number of different notes. */
    private static final int MOST = 100;

    private final Streams streams;
    private final EvaluationEnd ending;
    private final Set<String> made = new HashSet<>();
    private Supplier<String> place = () -> "";

    ScriptWarnings(Streams streams, EvaluationEnd ending) {
        this.streams = streams;
        this.ending = ending;
    }

    /** Where the script is at any time, as {@code file:line: }. */
    void locateBy(Supplier<String> place) {
        this.place = place;
    }

    /** A bound that the script did not set itself is news to its user, and shows in the exit status. */
    void limit(Stop stop, String explanation) {
        ending.reachLimit();
        remark(stop.name(), explanation);
    }

    /** Advice on keys differs with their numbers, so one piece of it is enough for a line. */
    void hint(String hint) {
        remark("hint", hint);
    }

    void note(String note) {
        remark(note, note);
    }

    /** Each line at a prompt is new, though all have the same place. */
    void forget() {
        made.clear();
    }

    private void remark(String kind, String text) {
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
