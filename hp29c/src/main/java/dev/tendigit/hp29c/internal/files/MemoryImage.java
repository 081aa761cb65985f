package dev.tendigit.hp29c.internal.files;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.peers.NamedSteps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The machine's memory as its firmware lays it out: 48 words of 14 hexadecimal digits. */
final class MemoryImage {
    static final int WORDS = 48;
    static final int WORD_LENGTH = 14;
    static final String EMPTY = "0".repeat(WORD_LENGTH);

    private static final int LAST_X = 31;
    private static final int FIRST_STEPS = 45;
    private static final int STATUS = 46;
    private static final int X = 47;
    private static final int STEPS_PER_WORD = 7;

    /** Unless the status word has this in it, the firmware takes it that power was lost, and wipes memory. */
    private static final String WARM_START = "3493428400";

    /** The bytes that only the HP-19C can key, for its printer. */
    private static final Map<String, String> PRINT_STEPS =
            Map.of("1f", "PRx", "2f", "PRT STK", "3f", "SPC", "4c", "PRT Σ", "4d", "PRT REG");

    /** A word, and the line of its file. */
    record Cell(String digits, int line) {}

    private MemoryImage() {}

    static Listing read(List<Cell> words, MachineModel model, InputFile source, ReadOptions options) {
        Cell status = words.get(STATUS);
        if (!status.digits().matches("[012]" + WARM_START + "\\d.[012]")) {
            throw source.refusal(
                    status.line(), "this is not the memory of an HP-29C: its status word is " + status.digits());
        }
        NamedSteps steps = new NamedSteps(model, source, options);
        for (int step = 0; step < model.capacity(); step++) {
            Cell word = words.get(FIRST_STEPS - step / STEPS_PER_WORD);
            int end = WORD_LENGTH - 2 * (step % STEPS_PER_WORD);
            String code = word.digits().substring(end - 2, end);
            if (PRINT_STEPS.containsKey(code)) {
                steps.add(word.line(), PRINT_STEPS.get(code));
            } else if (model.instruction(Integer.parseInt(code, 16)) == null) {
                source.report()
                        .fault(
                                word.line(),
                                "step " + (step + 1) + " holds the byte " + code
                                        + ", which is no instruction of the HP-29C");
            } else {
                steps.addCode(word.line(), Integer.parseInt(code, 16), List.of());
            }
        }
        Map<Integer, Decimal> registers = new HashMap<>();
        model.registers().forEach(n -> registers.put(n, number(words.get(n), source)));
        Map<StackRegister, Decimal> stack = Map.of(
                StackRegister.X, number(words.get(X), source), StackRegister.LAST_X, number(words.get(LAST_X), source));
        DisplayFormat format = new DisplayFormat(
                DisplayFormat.Style.values()[status.digits().charAt(0) - '0'],
                status.digits().charAt(11) - '0');
        return steps.listing()
                .trimmed()
                .with(new Preset(
                        registers,
                        stack,
                        format,
                        AngleMode.values()[status.digits().charAt(13) - '0']));
    }

    static List<String> write(Listing listing) {
        Preset preset = listing.preset();
        List<String> words = new ArrayList<>(Collections.nCopies(WORDS, EMPTY));
        preset.registers().forEach((n, value) -> words.set(n, word(value)));
        for (int step = 0; step < listing.model().capacity(); step++) {
            int address = FIRST_STEPS - step / STEPS_PER_WORD;
            int end = WORD_LENGTH - 2 * (step % STEPS_PER_WORD);
            words.set(
                    address,
                    new StringBuilder(words.get(address))
                            .replace(
                                    end - 2,
                                    end,
                                    String.format("%02x", listing.at(step + 1).code()))
                            .toString());
        }
        DisplayFormat format = Objects.requireNonNullElse(preset.format(), DisplayFormat.FRESH);
        words.set(
                STATUS,
                format.style().ordinal() + WARM_START + format.digits() + "0"
                        + Objects.requireNonNullElse(preset.angle(), AngleMode.DEG)
                                .ordinal());
        words.set(X, word(preset.stack().getOrDefault(StackRegister.X, Decimal.ZERO)));
        words.set(LAST_X, word(preset.stack().getOrDefault(StackRegister.LAST_X, Decimal.ZERO)));
        return words;
    }

    /** A sign of 0 or 9, ten digits, and the exponent in ten's complement. */
    static Decimal number(Cell word, InputFile source) {
        String digits = word.digits();
        if (!isNumber(digits)) {
            source.report().fault(word.line(), "the word " + digits + " is not a number");
            return Decimal.ZERO;
        }
        int exponent = Integer.parseInt(digits.substring(11));
        return source.report()
                .number(
                        word.line(),
                        (digits.startsWith("9") ? "-" : "") + digits.substring(1, 11) + "E"
                                + ((exponent < 900 ? exponent : exponent - 1000) - 9));
    }

    static boolean isNumber(String word) {
        return word.matches("[09]\\d{10}[09]\\d\\d");
    }

    private static String word(Decimal number) {
        long bits = number.bits();
        return (bits < 0 ? "9" : "0")
                + Digits.padded(Packed.mantissa(bits), 10)
                + Digits.padded(Math.floorMod(Packed.exponent(bits), 1000), 3);
    }
}
