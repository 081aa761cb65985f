package dev.tendigit.workshop;

import dev.tendigit.core.InputException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/** A part of the machine that is to be the same when a program stops: one word of {@code --keep}. */
public enum Keep {
    X,
    Y,
    Z,
    T,
    LASTX,
    /** The storage registers. One that the machine borrows for itself counts only if the program recalls it. */
    REGISTERS;

    /**
     * Reads a list such as {@code x,y,registers}, in any letter case.
     *
     * @throws InputException if a word is none of these
     */
    public static Set<Keep> parse(String list) {
        Set<Keep> kept = EnumSet.noneOf(Keep.class);
        for (String word : list.split(",", -1)) {
            kept.add(Arrays.stream(values())
                    .filter(keep -> keep.name().equalsIgnoreCase(word.strip()))
                    .findFirst()
                    .orElseThrow(() -> new InputException(
                            "what is kept is any of x,y,z,t,lastx,registers, unlike " + InputException.quote(word))));
        }
        return kept;
    }
}
