package dev.tendigit.core.spi.keyboard;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys pressed so far toward one command: none, a pending prefix, or all of them. */
public final class KeySequence {
    private final List<Key> keys;
    final @Nullable KeySequence[] next;

    /** What is left pending when the next key does not belong to this prefix. */
    KeySequence fallback = this;

    @Nullable
    Command command;

    KeySequence(List<Key> keys, int keyCount) {
        this.keys = List.copyOf(keys);
        this.next = new KeySequence[keyCount];
    }

    /**
     * The sequence after one more key. No key is illegal: a prefix that has no use for it is forgotten, and a key that
     * is only ever an operand does nothing alone.
     */
    public KeySequence then(Key key) {
        KeySequence longer = next[key.index()];
        if (longer != null) {
            return longer;
        }
        return isEmpty() ? this : fallback.then(key);
    }

    /** Whether this prefix has a use for the key. */
    public boolean takes(Key key) {
        return next[key.index()] != null;
    }

    /** The finished command, or null while more keys are awaited. */
    public @Nullable Command command() {
        return command;
    }

    public List<Key> keys() {
        return keys;
    }

    public boolean isEmpty() {
        return keys.isEmpty();
    }

    /** The shift key that was pressed last and is still pending, if there is one. */
    public @Nullable Key shift() {
        Key last = keys.isEmpty() ? null : keys.get(keys.size() - 1);
        return last != null && command == null && last.isShift() ? last : null;
    }

    @Override
    public String toString() {
        return keys.isEmpty() ? "" : Key.names(keys);
    }
}
