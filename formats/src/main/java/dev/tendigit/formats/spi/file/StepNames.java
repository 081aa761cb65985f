package dev.tendigit.formats.spi.file;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Remedy;
import dev.tendigit.core.Setting;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.KeyWord;
import dev.tendigit.core.spi.notation.Numeral;
import dev.tendigit.core.spi.notation.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads one operation as a listing names it, such as {@code g LBL 1}, {@code √x} or {@code 288}, into steps. */
public final class StepNames {
    private static final int LONGEST_NAME = 40;
    private static final int MOST_KNOWN = 10_000;

    private final MachineModel model;
    private final ListingDialect dialect;
    private final Keyboard keyboard;
    private final Vocabulary vocabulary;
    private final Map<String, List<KeyWord>> known = new ConcurrentHashMap<>();

    /**
     * What a name stands for.
     *
     * @param finished false for a prefix alone
     */
    public record Named(List<Instruction> steps, boolean finished, boolean number) {}

    public StepNames(MachineModel model) {
        this.model = model;
        dialect = ListingDialect.of(model);
        keyboard = model.keyboard();
        vocabulary = Vocabulary.of(model);
    }

    public MachineModel model() {
        return model;
    }

    public ListingDialect dialect() {
        return dialect;
    }

    /**
     * The steps, or null if the text is not exactly one operation.
     *
     * @param previous the step before, which may be the shift key that this name implies
     */
    public @Nullable Named read(String text, @Nullable Instruction previous) {
        for (String name : dialect.readings(text)) {
            Named named = readAsWritten(name, previous);
            if (named != null) {
                return named;
            }
        }
        return null;
    }

    private @Nullable Named readAsWritten(String text, @Nullable Instruction previous) {
        List<KeyWord> words = words(text);
        if (words.isEmpty()) {
            return null;
        }
        List<Key> first = requireNonNull(words.get(0).keys());
        Numeral numeral = words.size() == 1 ? Numeral.parse(words.get(0).text()) : null;
        if (numeral != null) {
            return numeral.isMistypedOn(model) ? null : number(first);
        }
        List<Key> keys = keysOf(words);
        KeySequence sequence = keys == null ? null : keyboard.find(keys);
        List<Instruction> steps = keys == null || sequence == null ? null : model.record(keys);
        if (sequence == null || steps == null) {
            return null;
        }
        Key before = previous == null ? null : keyboard.keyNamed(previous.keys());
        boolean shifted = before != null
                && steps.size() > 1
                && Vocabulary.after(keyboard.idle().then(before), first).size() < first.size();
        return new Named(shifted ? steps.subList(1, steps.size()) : steps, sequence.command() != null, false);
    }

    /** Whether a word stands for keys. */
    public boolean isKeyWord(String word) {
        return !words(word).isEmpty();
    }

    /** The words, or none if any means nothing. */
    private List<KeyWord> words(String text) {
        if (text.length() > LONGEST_NAME || text.contains(" #")) {
            return List.of();
        }
        if (known.size() > MOST_KNOWN) {
            known.clear();
        }
        return known.computeIfAbsent(text, unread -> {
            List<KeyWord> words = vocabulary.words(unread);
            return words.stream().allMatch(word -> word.keys() != null) ? words : List.of();
        });
    }

    private Named number(List<Key> keys) {
        return new Named(
                keys.stream()
                        .flatMap(key -> requireNonNull(model.record(List.of(key))).stream())
                        .toList(),
                true,
                true);
    }

    private @Nullable List<Key> keysOf(List<KeyWord> words) {
        List<Key> keys = new ArrayList<>();
        for (KeyWord word : words) {
            KeySequence prefix = keyboard.find(keys);
            if (prefix == null) {
                return null;
            }
            List<Key> own = requireNonNull(word.keys());
            boolean paddedOperand = prefix.shift() == null
                    && word.text().length() == 2
                    && own.size() == 2
                    && own.get(0).is("0")
                    && !(prefix.takes(own.get(0)) && prefix.then(own.get(0)).takes(own.get(1)));
            keys.addAll(paddedOperand ? own.subList(1, 2) : Vocabulary.after(prefix, own));
        }
        return keys;
    }

    /** The step that takes the place of a print step, if the user has chosen one. Either way the line is reported. */
    public List<Instruction> inPlaceOfPrinting(String name, int line, ReadOptions options, ReadReport report) {
        Named substitute = options.printAs() == null ? null : read(options.printAs(), null);
        if (substitute == null) {
            report.fault(
                    line,
                    InputException.quote(name) + " works " + dialect.printer() + ", which the " + model.name()
                            + " lacks",
                    Remedy.of("; ", Setting.PRINT_AS, " puts that step in its place", "PAUSE", "R/S"));
            return List.of(model.filler());
        }
        report.note(line, options.printAs() + " takes the place of " + InputException.quote(name));
        return substitute.steps();
    }

    /** Why the text is no operation, and what was probably meant. */
    public String whyUnknown(String text) {
        String quoted = InputException.quote(text);
        String foreign = ForeignSteps.isHp41Name(text) ? ForeignSteps.HP41 : dialect.foreign(text);
        if (foreign != null) {
            return quoted + " " + foreign + vocabulary.testsFor(text);
        }
        if (Numeral.parse(text) != null) {
            return "the keys of " + quoted + " would give another value on the " + model.name();
        }
        for (MachineModel other : MachineModel.all()) {
            Named there = other.equals(model) ? null : new StepNames(other).read(text, null);
            if (there != null && there.finished()) {
                return quoted + " is an instruction of the " + other.name() + ", not the " + model.name()
                        + vocabulary.testsFor(text);
            }
        }
        for (String meant : text.length() <= LONGEST_NAME ? Lookalikes.misreadAs(text) : List.<String>of()) {
            Named named = read(meant, null);
            if (named != null && named.finished()) {
                return "unknown instruction " + quoted + "; nearest: " + meant;
            }
        }
        List<String> recorded = keyboard.legends().entrySet().stream()
                .filter(legend -> model.record(legend.getValue()) != null)
                .map(Map.Entry::getKey)
                .toList();
        return "unknown instruction " + quoted + vocabulary.suggestion(text, recorded);
    }
}
