package dev.tendigit.formats.internal.layout;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.model.Models;
import dev.tendigit.core.spi.notation.Numeral;
import dev.tendigit.core.spi.notation.Vocabulary;
import dev.tendigit.core.spi.notation.Word;
import dev.tendigit.formats.spi.file.Dialect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one operation as a listing names it, such as {@code g LBL 1}, {@code √x} or {@code 288}, into steps. */
public final class StepNames {
    private static final int LONGEST_NAME = 40;

    private final MachineModel model;
    private final Keyboard keyboard;
    private final Vocabulary vocabulary;
    private final Map<String, List<Word>> known = new HashMap<>();

    /**
     * What a name stands for.
     *
     * @param finished false for a prefix alone
     */
    public record Named(List<Instruction> steps, boolean finished, boolean number) {}

    public StepNames(MachineModel model) {
        this.model = model;
        keyboard = model.keyboard();
        vocabulary = new Vocabulary(model);
    }

    MachineModel model() {
        return model;
    }

    /**
     * The steps, or null if the text is not exactly one operation.
     *
     * @param previous the step before, which may be the shift key that this name implies
     */
    public @Nullable Named read(String text, @Nullable Instruction previous) {
        List<Word> words = words(text);
        if (words.isEmpty()) {
            return null;
        }
        Numeral numeral = Numeral.parse(text);
        if (numeral != null) {
            return numeral.isMistypedOn(model)
                    ? null
                    : number(requireNonNull(words.get(0).keys()));
        }
        List<Key> keys = keysOf(words);
        KeySequence sequence = keys == null ? null : keyboard.find(keys);
        List<Instruction> steps = keys == null || sequence == null ? null : model.record(keys);
        if (keys == null || sequence == null || steps == null) {
            return null;
        }
        Key before = previous == null ? null : keyboard.keyNamed(previous.keys());
        if (before != null
                && steps.size() > 1
                && Vocabulary.after(
                                        keyboard.idle().then(before),
                                        requireNonNull(words.get(0).keys()))
                                .size()
                        < requireNonNull(words.get(0).keys()).size()) {
            steps = steps.subList(1, steps.size());
        }
        return new Named(steps, sequence.command() != null, false);
    }

    /** Whether every word of the text stands for keys. */
    boolean isAllKeys(String text) {
        return !words(text).isEmpty();
    }

    /** The words, or none if any means nothing. Brackets mark a worked example, not a listing. */
    private List<Word> words(String text) {
        if (text.length() > LONGEST_NAME || text.contains("[") || text.contains(",")) {
            return List.of();
        }
        if (known.size() > 10_000) {
            known.clear();
        }
        return known.computeIfAbsent(text, unread -> {
            List<Word> words = vocabulary.words(unread);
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

    private @Nullable List<Key> keysOf(List<Word> words) {
        List<Key> keys = new ArrayList<>();
        for (Word word : words) {
            KeySequence prefix = keyboard.find(keys);
            if (prefix == null) {
                return null;
            }
            List<Key> own = requireNonNull(word.keys());
            boolean paddedOperand = prefix.shift() == null
                    && word.text().length() == 2
                    && own.size() == 2
                    && own.get(0).is("0");
            keys.addAll(paddedOperand ? own.subList(1, 2) : Vocabulary.after(prefix, own));
        }
        return keys;
    }

    /** Why the text is no operation. */
    public String whyUnknown(String text) {
        String foreign = Dialect.of(model).foreign(text);
        if (foreign != null) {
            return InputException.quote(text) + " " + foreign;
        }
        for (MachineModel other : Models.all()) {
            Named there = other.equals(model) ? null : new StepNames(other).read(text, null);
            if (there != null && there.finished()) {
                return InputException.quote(text) + " is an instruction of the " + other.name() + ", not the "
                        + model.name();
            }
        }
        return isAllKeys(text)
                ? "unknown instruction " + InputException.quote(text) + " for the " + model.name()
                : vocabulary.unknown("instruction", text);
    }
}
