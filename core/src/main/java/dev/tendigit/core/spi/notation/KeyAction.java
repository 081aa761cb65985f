package dev.tendigit.core.spi.notation;

import dev.tendigit.core.spi.keyboard.Key;
import java.util.List;

/** One thing that a line of the keystroke notation asks for. */
public sealed interface KeyAction {
    /**
     * The keys of one word.
     *
     * @param number the word if it types a number, and otherwise the empty string
     * @param rekeyed whether that number is keyed in scientific form, since its own keys would lose digits
     */
    record Keys(List<Key> keys, long line, String number, boolean rekeyed) implements KeyAction {}

    /** Forgets the waiting calls as a call from the keyboard does, for a label that the machine has no key to call. */
    record ForgetCalls() implements KeyAction {}

    /** A magnetic card passed through the reader. */
    record Card(String file) implements KeyAction {}

    /**
     * Says when the key of the next stroke goes down, in the run that the last key has started.
     *
     * @param amount steps, or else ticks of the real machine's clock
     */
    record After(long amount, boolean inSteps) implements KeyAction {}

    /** The switches, and the other words that take no operand. */
    enum Switch implements KeyAction {
        PRGM(":prgm"),
        RUN(":run"),
        POWER_CYCLE(":power-cycle"),
        /** Makes the next PAUSE last, so that the keys after this are pressed during it. */
        CATCH(":catch"),
        /** Lets that PAUSE run out. */
        WAIT(":wait");

        private final String word;

        Switch(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }
}
