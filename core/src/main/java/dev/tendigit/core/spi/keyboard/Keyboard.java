package dev.tendigit.core.spi.keyboard;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Instruction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A model's keys and what every sequence of them means. Its instruction table fills it once, as the model loads. */
public final class Keyboard {
    private final List<Key> keys = new ArrayList<>();
    private final Map<String, Key> byName = new HashMap<>();
    private final Map<String, List<Key>> legends = new LinkedHashMap<>();
    private final List<String> rows;
    private final KeySequence idle;
    private volatile @Nullable List<Command> commands;

    /**
     * A keyboard on which no key means anything yet.
     *
     * @param digitsShowTheirValue whether a digit key's code is its value; every other key's is its row and column
     * @param shifts the shift keys, each with the one that it is the inverse of, or else the empty string
     * @param rows the names of the keys, row by row as on the machine
     */
    public Keyboard(boolean digitsShowTheirValue, Map<String, String> shifts, String... rows) {
        for (int row = 1; row <= rows.length; row++) {
            int column = 1;
            for (String name : rows[row - 1].split(" ", -1)) {
                int keycode = digitsShowTheirValue && Key.isDigit(name) ? Integer.parseInt(name) : 10 * row + column;
                Key key = new Key(keys.size(), name, keycode, shifts.containsKey(name), shifts.getOrDefault(name, ""));
                keys.add(key);
                byName.put(name, key);
                byName.put(name.toLowerCase(Locale.ROOT), key);
                column++;
            }
        }
        this.rows = List.of(rows);
        idle = new KeySequence(List.of(), keys.size());
    }

    /** Makes the command's keys finish as that command, and its name stand for those keys. */
    public Command define(Command command) {
        defineUnnamed(command);
        legends.putIfAbsent(command.name(), command.keys());
        return command;
    }

    /** As {@link #define}, for a command that is only ever written as its keys. */
    void defineUnnamed(Command command) {
        sequence(command.keys()).command = command;
    }

    /** Gives a name to keys that are no command by themselves. */
    public void legend(String name, String keyNames) {
        legends.put(name, keys(keyNames));
    }

    /** Makes one sequence of keys mean the same as another. */
    public void alias(String keyNames, String meaning) {
        List<Key> alias = keys(keyNames);
        int last = alias.size() - 1;
        sequence(alias.subList(0, last)).next[alias.get(last).index()] = sequence(keys(meaning));
    }

    /** Anywhere within a command that starts with {@code prefix}, these keys act as they do straight after {@code start}. */
    public void restartOn(String prefix, String start, String keyNames) {
        restartOn(sequence(keys(prefix)), sequence(keys(start)), keys(keyNames));
    }

    private static void restartOn(@Nullable KeySequence pending, KeySequence start, List<Key> restarting) {
        if (pending != null && pending.command == null) {
            for (KeySequence longer : pending.next) {
                restartOn(longer, start, restarting);
            }
            restarting.forEach(key -> pending.next[key.index()] = start.next[key.index()]);
        }
    }

    /** Leaves {@code remainder} pending, rather than nothing, when a key does not belong to {@code prefix}. */
    public void fallBack(String prefix, String remainder) {
        sequence(keys(prefix)).fallback = sequence(keys(remainder));
    }

    private KeySequence sequence(List<Key> path) {
        KeySequence sequence = idle;
        for (int i = 0; i < path.size(); i++) {
            KeySequence longer = sequence.next[path.get(i).index()];
            if (longer == null) {
                longer = new KeySequence(path.subList(0, i + 1), keys.size());
                longer.fallback = idle;
                sequence.next[path.get(i).index()] = longer;
            }
            sequence = longer;
        }
        return sequence;
    }

    /** No prefix pending. */
    public KeySequence idle() {
        return idle;
    }

    /** Where these keys lead if each one continues the sequence, or else null. */
    public @Nullable KeySequence find(List<Key> path) {
        KeySequence sequence = idle;
        for (int i = 0; i < path.size() && sequence != null; i++) {
            sequence = sequence.next[path.get(i).index()];
        }
        return sequence;
    }

    /** The command that exactly these keys make, or null. */
    public @Nullable Command command(List<Key> path) {
        KeySequence sequence = find(path);
        return sequence == null ? null : sequence.command();
    }

    /**
     * What a step is called in a listing. Where a shift key is a step of its own, the key after it goes by the legend
     * that the shift selects, as in HP's listings: f-1, SQRT.
     */
    public String nameOf(@Nullable Instruction previous, Instruction step) {
        Key shift = previous == null ? null : byName.get(previous.keys());
        Key key = byName.get(step.keys());
        Command command = shift == null || key == null || !shift.isShift()
                ? null
                : command(List.of(shift.isInverseShift() ? key(shift.inverts()) : shift, key));
        return command == null ? step.mnemonic() : command.name();
    }

    /** Every command that has a name of its own, in the order of the table. */
    public List<Command> commands() {
        List<Command> known = commands;
        if (known == null) {
            // By identity, since linking a record's hashCode would slow the start of a command.
            Set<Command> seen = Collections.newSetFromMap(new IdentityHashMap<>());
            known = legends.values().stream()
                    .map(this::command)
                    .filter(Objects::nonNull)
                    .filter(seen::add)
                    .toList();
            commands = known;
        }
        return known;
    }

    public List<Key> keys() {
        return Collections.unmodifiableList(keys);
    }

    /** The keys with these names, which a space separates. */
    public List<Key> keys(String names) {
        List<Key> named = new ArrayList<>();
        for (String name : names.split(" ", -1)) {
            named.add(key(name));
        }
        return List.copyOf(named);
    }

    /** The keys row by row, as on the machine. */
    public List<List<Key>> rows() {
        return rows.stream().map(this::keys).toList();
    }

    public Key key(String name) {
        return requireNonNull(byName.get(name), name);
    }

    /** The key with this name in any letter case, or null. */
    public @Nullable Key keyNamed(String name) {
        Key key = byName.get(name);
        return key != null ? key : byName.get(name.toLowerCase(Locale.ROOT));
    }

    /** Every name that stands for keys, with those keys. */
    public Map<String, List<Key>> legends() {
        return Collections.unmodifiableMap(legends);
    }
}
