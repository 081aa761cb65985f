package dev.tendigit.formats.internal.rows;

import dev.tendigit.formats.spi.file.ReadReport;
import java.util.ArrayList;
import java.util.List;

/** Faults and notes by the word that they concern. They are reported only if its program is the one that is loaded. */
public final class PendingFaults {
    private record Doubt(int word, boolean fault, String text) {}

    private final List<Doubt> doubts = new ArrayList<>();

    public void fault(int word, String cause) {
        doubts.add(new Doubt(word, true, cause));
    }

    public void note(int word, String text) {
        doubts.add(new Doubt(word, false, text));
    }

    /** Reports those that concern the words from one index up to another. */
    public void report(int from, int end, Words words, ReadReport report) {
        for (Doubt doubt : doubts) {
            if (doubt.word() >= from && doubt.word() < end && doubt.fault()) {
                report.fault(words.lineNumber(doubt.word()), doubt.text());
            } else if (doubt.word() >= from && doubt.word() < end) {
                report.note(words.lineNumber(doubt.word()), doubt.text());
            }
        }
    }
}
