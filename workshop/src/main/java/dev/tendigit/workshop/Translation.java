package dev.tendigit.workshop;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.translate.internal.ListingTransfer;
import dev.tendigit.workshop.translate.internal.TranslatedProgram;
import dev.tendigit.workshop.translate.internal.TranslationTrial;
import dev.tendigit.workshop.translate.internal.Translator;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A program ported to another model. Given the same numbers, ENTER and R/S, its new keys and its new registers, it shows
 * the same X at every stop, and errs where the original does, to each machine's own arithmetic.
 *
 * <pre>{@code
 * Translation ported = Translation.of(calculator.program(), Model.named(id));
 * other.load(ported.program());
 * other.press("12 ENTER 18 " + ported.entries().get("GSB 0"));
 * }</pre>
 *
 * @param entries from the keys that start the original, to those that start the translation
 * @param registers from each register that the original uses, to the one that the translation uses for it
 * @param notes what the user must know besides, and where the promise does not hold
 */
public record Translation(
        Program program, Map<String, String> entries, Map<Integer, Integer> registers, List<String> notes) {
    private static final int CASES = 300;

    public Translation {
        entries = Collections.unmodifiableMap(new LinkedHashMap<>(entries));
        registers = Collections.unmodifiableMap(new TreeMap<>(registers));
        notes = List.copyOf(notes);
    }

    /** Translates a program from its first label, those that no step refers to, and an unlabelled first step. */
    public static Translation of(Program program, Model model) {
        return of(program, model, List.of());
    }

    /**
     * Translates a program, and then runs the result against it on random cases.
     *
     * @param entries labels or {@code top}; with none, the usual ones
     * @throws InputException with a line for each thing that stands in the way, or if the result fails that trial
     */
    public static Translation of(Program program, Model model, List<String> entries) {
        if (program.model().equals(model)) {
            throw new InputException("the program is for the " + model.name() + " already");
        }
        TranslatedProgram translated =
                Translator.translate(Listing.of(program), entries, InstructionCatalog.of(MachineModel.of(model)));
        TranslationTrial trial = new TranslationTrial(translated);
        trial.firstDifference(0, CASES).ifPresent(difference -> {
            throw new InputException("the translation failed its trial, which is a fault in Tendigit: " + difference);
        });
        List<String> notes = Stream.of(translated.notes(), ListingTransfer.notes(translated), trial.notes())
                .flatMap(List::stream)
                .toList();
        return new Translation(
                ListingTransfer.over(translated),
                translated.keys(),
                translated.memory().registers(),
                notes);
    }

    /** How many steps the translation has. */
    public int steps() {
        return program.instructions().size();
    }
}
