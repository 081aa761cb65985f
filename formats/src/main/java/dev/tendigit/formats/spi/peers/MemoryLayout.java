package dev.tendigit.formats.spi.peers;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.file.ReadReport;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a model's firmware keeps its steps, registers and modes. Emulators that run the firmware save memory as it is. */
public abstract class MemoryLayout {
    protected static final int STEPS_IN_WORD = 7;

    private final MachineModel model;
    private final int size;

    /** A memory of so many words. */
    protected MemoryLayout(MachineModel model, int size) {
        this.model = model;
        this.size = size;
    }

    public final MachineModel model() {
        return model;
    }

    final int size() {
        return size;
    }

    /** The address of the word that holds steps 1 to 7, or for the next index steps 8 to 14, and so on. */
    protected abstract int addressOfSteps(int index);

    /** Whether a word's first step is in its leftmost byte, rather than its rightmost. */
    protected boolean startsAtLeft() {
        return false;
    }

    protected int addressOfRegister(int number) {
        return number;
    }

    /** The name of a step that only a compatible model can key, if this is its code. */
    protected @Nullable String compatibleStep(int code) {
        return null;
    }

    /** Whether emulators save more words than the machine has, which then mean nothing. */
    protected boolean isPaddedInFiles() {
        return false;
    }

    /**
     * What memory holds of the stack, the modes and the flags.
     *
     * @throws InputException if it is not this model's memory
     */
    protected abstract Preset readSettings(List<MemoryWord> words, InputFile source);

    protected abstract void writeSettings(Preset preset, String[] words);

    /** What is left of a preset once the firmware has started up from memory. */
    protected abstract Preset afterPowerOn(Preset preset);

    /** The preset with what the processor's own registers add to it besides the stack. They are given by name. */
    protected Preset withProcessor(Preset preset, Map<String, MemoryWord> processor, ReadReport report) {
        return preset;
    }

    protected final InputException notThisModel(MemoryWord status, InputFile source) {
        return source.refusal(
                status.line(),
                "this is not the memory of an " + model.name() + ": its status word is " + status.digits());
    }

    final Listing read(List<MemoryWord> words, InputFile source, ReadOptions options) {
        Preset settings = readSettings(words, source);
        NamedSteps steps = new NamedSteps(model, source, options);
        for (int step = 0; step < model.capacity(); step++) {
            MemoryWord word = words.get(addressOfSteps(step / STEPS_IN_WORD));
            String digits = word.digits().substring(offsetOf(step), offsetOf(step) + 2);
            int code = Integer.parseInt(digits, 16);
            String name = compatibleStep(code);
            if (name != null) {
                steps.add(word.line(), name);
            } else if (model.instruction(code) == null) {
                source.report()
                        .fault(
                                word.line(),
                                "step " + (step + 1) + " holds the byte " + digits + ", which is no instruction of the "
                                        + model.name());
            } else {
                steps.addCode(word.line(), code, List.of());
            }
        }
        Map<Integer, Decimal> registers = new HashMap<>();
        model.registers()
                .forEach(n -> registers.put(n, words.get(addressOfRegister(n)).number(source.report())));
        return steps.listing().trimmed().with(settings.withRegisters(registers));
    }

    final List<String> write(Listing listing) {
        String[] words = new String[size];
        Arrays.fill(words, MemoryWord.EMPTY);
        listing.preset().registers().forEach((n, value) -> words[addressOfRegister(n)] = MemoryWord.digitsOf(value));
        for (int step = 0; step < model.capacity(); step++) {
            int address = addressOfSteps(step / STEPS_IN_WORD);
            String code = HexFormat.of().toHexDigits((byte) listing.at(step + 1).code());
            words[address] = new StringBuilder(words[address])
                    .replace(offsetOf(step), offsetOf(step) + 2, code)
                    .toString();
        }
        writeSettings(listing.preset(), words);
        return List.of(words);
    }

    /** Where in its word a step stands, with steps counted from 0. */
    private int offsetOf(int step) {
        return 2 * (startsAtLeft() ? step % STEPS_IN_WORD : STEPS_IN_WORD - 1 - step % STEPS_IN_WORD);
    }
}
