package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A translated program, and how it answers to the original.
 *
 * @param listing all that the original's file said
 * @param entries the new label of each entry
 * @param registers the new number of each register
 * @param flags the register that holds each flag
 * @param doubts where the translation may differ, as the notes say
 */
public record TranslatedProgram(
        Listing listing,
        DecodedProgram original,
        DecodedProgram decoded,
        Map<String, String> entries,
        Map<Integer, Integer> registers,
        Map<Integer, Integer> flags,
        Doubts doubts,
        List<String> notes) {

    /**
     * Where in the original the translation may differ.
     *
     * @param idioms those that are approximate, or whose proviso may not hold
     * @param prompts the stops at which the user must now press CLX before a number
     * @param lastEnter whether input must no longer end in ENTER
     * @param callsLeftWaiting whether an error can leave a call waiting, so that the keys of each entry begin with RTN
     */
    public record Doubts(Map<Node, Idiom> idioms, Set<Integer> prompts, boolean lastEnter, boolean callsLeftWaiting) {
        /** The idiom for what a step does. The same step does something else if a skip has passed over its prefix. */
        public Optional<Idiom> idiomAt(int step, Operation operation) {
            return idioms.entrySet().stream()
                    .filter(doubt -> doubt.getKey().steps().contains(step)
                            && doubt.getKey().operation().name().equals(operation.name()))
                    .map(Map.Entry::getValue)
                    .findFirst();
        }
    }

    /** From the keys that start the original, to those that start the translation. */
    public Map<String, String> keys() {
        Map<String, String> keys = new LinkedHashMap<>();
        entries.forEach((old, name) -> keys.put(
                ProgramLine.textOf(EntryPoints.keys(original.catalog(), old)),
                (doubts.callsLeftWaiting() ? decoded.catalog().doing(Control.RETURN) + " " : "")
                        + ProgramLine.textOf(EntryPoints.keys(decoded.catalog(), name))));
        return keys;
    }
}
