package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A translated program, and how it answers to the original.
 *
 * @param listing all that the original's file said
 * @param entries the new label of each entry
 * @param results by the step of each stop of the original, the levels of the stack that are the same besides X
 * @param doubts where the translation may differ, as the notes say
 */
public record TranslatedProgram(
        Listing listing,
        DecodedProgram original,
        DecodedProgram decoded,
        Map<String, String> entries,
        Map<Integer, Places> results,
        Memory memory,
        Doubts doubts,
        List<String> notes) {
    /**
     * Where the original's registers and flags are in the translation.
     *
     * @param registers the new number of each register that a step names
     * @param indexed those that an index may name, which keep their numbers
     * @param flags the new number of each flag that stays one
     * @param flagRegisters the register that holds each other flag
     */
    public record Memory(
            Map<Integer, Integer> registers,
            Places indexed,
            Map<Integer, Integer> flags,
            Map<Integer, Integer> flagRegisters) {
        /** The new number of each register, whether a step or an index names it. */
        Map<Integer, Integer> allRegisters() {
            Map<Integer, Integer> all = new TreeMap<>(registers);
            indexed.registerNumbers().forEach(number -> all.put(number, number));
            return all;
        }
    }

    /** The values of an index that find the same label in both programs, or none in either, as if they were registers. */
    static Places indexedLabels(DecodedProgram original, DecodedProgram translation) {
        List<String> ours = original.catalog().indirectLabels();
        List<String> theirs = translation.catalog().indirectLabels();
        return IntStream.range(0, Math.min(ours.size(), theirs.size()))
                .filter(index -> original.labels(ours.get(index)).isEmpty()
                        == translation.labels(theirs.get(index)).isEmpty())
                .mapToObj(Places::register)
                .reduce(Places.NONE, Places::and);
    }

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
                EntryPoints.describe(original, old),
                (doubts.callsLeftWaiting() ? decoded.catalog().doing(Control.RETURN) + " " : "")
                        + EntryPoints.describe(decoded, name)));
        return keys;
    }
}
