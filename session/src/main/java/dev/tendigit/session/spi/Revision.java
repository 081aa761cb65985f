package dev.tendigit.session.spi;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.json.ReadingJson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What becomes of a calculator's numbers when its program gives way to a changed version of itself. */
final class Revision {
    private final Listing earlier;
    private final Listing later;

    /** The registers of each name that both versions have. */
    private final Map<String, Move> moves = new LinkedHashMap<>();

    private record Move(int from, int to) {}

    Revision(Listing earlier, Listing later) {
        this.earlier = earlier;
        this.later = later;
        for (Map.Entry<String, Integer> name : earlier.names().registers().entrySet()) {
            Integer now = later.names().register(name.getKey());
            if (now != null) {
                moves.put(name.getKey(), new Move(name.getValue(), now));
            }
        }
    }

    boolean sharesNames() {
        return !moves.isEmpty();
    }

    /** Puts the later version in memory, and gives the notes on it. With the same steps, the machine stays where it is. */
    List<Note> applyTo(Driver calculator) {
        List<Note> notes = new ArrayList<>(later.notes());
        if (!later.instructions().equals(earlier.instructions())) {
            calculator.load(later.with(Preset.NONE));
        }
        calculator.annotate(later);
        calculator.debugger().followEdit(earlier);
        notes.addAll(moveValues(calculator));

        return notes;
    }

    /** Moves each value to the register that its name has now, and tells of each. */
    List<Note> moveValues(Calculator calculator) {
        Map<Integer, Decimal> values = new HashMap<>();
        List<Note> notes = new ArrayList<>();
        for (Move move : moves.values()) {
            values.put(move.from(), Decimal.ZERO);
        }
        for (Map.Entry<String, Move> name : moves.entrySet()) {
            Move move = name.getValue();
            values.put(move.to(), calculator.register(move.from()));
            if (move.from() != move.to()) {
                notes.add(noteOn(name.getKey(), move, calculator));
            }
        }
        for (Map.Entry<Integer, Decimal> value : values.entrySet()) {
            calculator.setRegister(value.getKey(), value.getValue());
        }
        return notes;
    }

    private Note noteOn(String name, Move move, Calculator calculator) {
        String moved = name + " is now R" + move.to() + ", and its value has moved there from R" + move.from();
        Decimal displaced = calculator.register(move.to());
        return displaced.isZero() || moves.values().stream().anyMatch(other -> other.from() == move.to())
                ? new Note(Note.Kind.READING, Location.NOWHERE, moved)
                : new Note(Note.Kind.LOSS, Location.NOWHERE, moved + ", in place of " + ReadingJson.brief(displaced));
    }

    /** The presets that are new, or say something else than they did. */
    Preset changedPresets() {
        Preset before = earlier.preset();
        Preset now = later.statedPreset();
        Map<Integer, Decimal> followed = new HashMap<>(before.registers());
        for (Move move : moves.values()) {
            followed.remove(move.from());
            followed.remove(move.to());
        }
        for (Move move : moves.values()) {
            if (before.registers().containsKey(move.from())) {
                followed.put(move.to(), before.register(move.from()));
            }
        }
        return new Preset(
                changed(followed, now.registers()),
                changed(before.stack(), now.stack()),
                Objects.equals(before.format(), now.format()) ? null : now.format(),
                before.angle() == now.angle() ? null : now.angle(),
                Objects.equals(before.flags(), now.flags()) ? null : now.flags(),
                now.card());
    }

    private static <K> Map<K, Decimal> changed(Map<K, Decimal> before, Map<K, Decimal> now) {
        Map<K, Decimal> changed = new HashMap<>(now);
        changed.entrySet().removeAll(before.entrySet());
        return changed;
    }
}
