package dev.tendigit.formats.internal.rows;

import dev.tendigit.formats.spi.file.ReadReport;
import java.util.ArrayList;
import java.util.List;

/** Faults and notes by the word that they concern. They are reported only if its program is the one that is loaded. */
public final class PendingFaults {
    private record Pending(int word, boolean fault, String text) {}

    private final List<Pending> pending = new ArrayList<>();

    public void fault(int word, String cause) {
        pending.add(new Pending(word, true, cause));
    }

    public void note(int word, String text) {
        pending.add(new Pending(word, false, text));
    }

    /** Reports those that concern the words from one index up to another. */
    public void report(int from, int end, Words words, ReadReport report) {
        for (Pending each : pending) {
            if (each.word() >= from && each.word() < end && each.fault()) {
                report.fault(words.lineNumber(each.word()), each.text());
            } else if (each.word() >= from && each.word() < end) {
                report.note(words.lineNumber(each.word()), each.text());
            }
        }
    }
}
