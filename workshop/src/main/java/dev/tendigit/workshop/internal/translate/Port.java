package dev.tendigit.workshop.internal.translate;

import dev.tendigit.core.spi.craft.Idiom;
import dev.tendigit.workshop.internal.draft.Draft;
import dev.tendigit.workshop.internal.draft.Entries;
import dev.tendigit.workshop.internal.draft.Line;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A translated program, and how it answers to the original.
 *
 * @param entries the new label of each entry
 * @param registers the new number of each register
 * @param flags the register that holds each flag
 * @param doubts where the translation may differ, as the notes say
 */
public record Port(
        Draft original,
        Draft draft,
        Map<String, String> entries,
        Map<Integer, Integer> registers,
        Map<Integer, Integer> flags,
        Doubts doubts,
        List<String> notes) {

    /**
     * By the last step of each instruction of the original.
     *
     * @param idioms those that are approximate, or whose proviso may not hold
     * @param prompts the stops at which the user must now press CLX before a number
     * @param lastEnter whether input must no longer end in ENTER
     */
    public record Doubts(Map<Integer, Idiom> idioms, Set<Integer> prompts, boolean lastEnter) {}

    /** From the keys that start the original, to those that start the translation. */
    public Map<String, String> keys() {
        Map<String, String> keys = new LinkedHashMap<>();
        entries.forEach((old, name) -> keys.put(
                Line.textOf(Entries.keys(original.repertoire(), old)),
                Line.textOf(Entries.keys(draft.repertoire(), name))));
        return keys;
    }
}
