package dev.tendigit.core.spi.notation;

import dev.tendigit.core.spi.keyboard.Key;
import java.util.List;

/** One thing that a line of the keystroke notation asks for. */
public sealed interface KeyAction {
    /** The keys of one word. */
    record Keys(List<Key> keys) implements KeyAction {}

    /** A magnetic card passed through the reader. */
    record Card(String file) implements KeyAction {}

    /**
     * Says when the key of the next stroke goes down, in the run that the last key has started.
     *
     * @param amount steps, or else ticks of the real machine's clock
     */
    record After(long amount, boolean inSteps) implements KeyAction {}

    /** The switches. */
    enum Switch implements KeyAction {
        PRGM(":prgm"),
        RUN(":run"),
        POWER_CYCLE(":power-cycle");

        private final String word;

        Switch(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }
}
