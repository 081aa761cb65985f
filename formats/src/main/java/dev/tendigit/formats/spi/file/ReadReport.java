package dev.tendigit.formats.spi.file;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.Remedy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What reading a file has met: faults, for which it is refused, and notes, with which it loads. */
public final class ReadReport {
    private static final int MOST_SHOWN = 20;

    /** Most faults are found while models are tried, and never shown, so they are worded only if they are. */
    private record Fault(int line, Supplier<Note> note) {}

    private final String file;
    private final List<Fault> faults = new ArrayList<>();
    private final Set<Note> notes = new LinkedHashSet<>();

    private boolean passedOver;

    public ReadReport(String file) {
        this.file = file;
    }

    public void fault(int line, String cause) {
        fault(line, () -> cause);
    }

    public void fault(int line, Supplier<String> cause) {
        faultWithRemedy(line, () -> Note.fault(Location.NOWHERE, cause.get()));
    }

    public void fault(int line, String cause, Remedy remedy) {
        faultWithRemedy(line, () -> Note.fault(Location.NOWHERE, cause).with(remedy));
    }

    public void faultWithRemedy(int line, Supplier<Note> fault) {
        faults.add(new Fault(line, fault));
    }

    public void note(int line, String text) {
        notes.add(new Note(Note.Kind.READING, Location.of(file, line), text));
    }

    /** Reads a number that stands at this line. If it is none, that is a fault. */
    public Decimal number(int line, String number) {
        try {
            return Decimal.parse(number);
        } catch (InputException e) {
            fault(line, String.valueOf(e.getMessage()));
            return Decimal.ZERO;
        }
    }

    public void addAll(ReadReport other) {
        faults.addAll(other.faults);
        notes.addAll(other.notes);
        passedOver |= other.passedOver;
    }

    /** Makes faults of the notes on these lines, with the reason added to each. */
    public void refuseNotes(int firstLine, int lastLine, String reason) {
        notes.stream()
                .filter(note -> note.line() >= firstLine && note.line() <= lastLine)
                .forEach(note -> fault(note.line(), note.cause() + reason));
    }

    /** Records that the file has text, such as prose or another program, that its listing does not keep. */
    public void passOver() {
        passedOver = true;
    }

    public boolean hasPassedOver() {
        return passedOver;
    }

    public boolean hasNotes() {
        return !notes.isEmpty();
    }

    public int faults() {
        return faults.size();
    }

    /** The first line that has a fault, or 0. */
    public int firstFaultyLine() {
        return faults.stream().mapToInt(Fault::line).min().orElse(0);
    }

    /**
     * The notes, by line.
     *
     * @param strict whether a note is a fault too
     * @throws InputException with a line for each fault
     */
    public List<Note> conclude(boolean strict) {
        if (faults.isEmpty() && notes.isEmpty()) {
            return List.of();
        }
        List<Fault> all = new ArrayList<>(faults);
        if (strict) {
            notes.forEach(note -> all.add(new Fault(note.line(), () -> Note.fault(note.location(), note.cause()))));
        }
        if (all.isEmpty()) {
            return notes.stream().sorted(Comparator.comparingInt(Note::line)).toList();
        }
        all.sort(Comparator.comparingInt(Fault::line));
        throw refusal(all.stream().map(fault -> fault.note().get().at(Location.of(file, fault.line()))), all.size());
    }

    /** A refusal of several lines, of which only the first few are shown. */
    InputException refusal(Stream<Note> lines, int count) {
        Stream<Note> more = count > MOST_SHOWN
                ? Stream.of(Note.fault(Location.of(file), "and " + (count - MOST_SHOWN) + " more"))
                : Stream.of();
        return new InputException(
                Stream.concat(lines.limit(MOST_SHOWN).distinct(), more).toList());
    }
}
