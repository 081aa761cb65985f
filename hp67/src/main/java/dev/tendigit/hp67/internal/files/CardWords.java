package dev.tendigit.hp67.internal.files;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.CardKind;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.peers.MemoryWord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One side of a card as it is on the oxide: 34 words of seven hexadecimal digits. They are a header, sixteen values of two
 * words each, and a checksum.
 */
final class CardWords {
    static final int COUNT = 34;

    private static final int WORD_BITS = 28;
    private static final int WORD = (1 << WORD_BITS) - 1;
    private static final int VALUES = 16;
    private static final int STEPS_IN_VALUE = 7;

    /** For each side, the register in each value. The first six of side 2 hold none. */
    private static final int[][] REGISTERS = {
        {25, 24, 23, 22, 21, 20, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0},
        {-1, -1, -1, -1, -1, -1, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10}
    };

    /** The header's last two digits for FIX, SCI and ENG. */
    static final List<String> STYLES = List.of("22", "00", "40");

    /** The kind, whether it is whole, the flags, the angle mode, the count of digits and the style. */
    private static final Pattern HEADER = Pattern.compile("([1-4])([01])(\\p{XDigit})([0-2])(\\d)(22|00|40)");

    /** The sign, ten digits that are normalised or all zeros, and the exponent modulo 1000. */
    private static final Pattern NUMBER = Pattern.compile("[09](?:[1-9]\\d{9}|0{10})(?:0\\d\\d|9(?!00)\\d\\d)");

    private CardWords() {}

    /**
     * What a side holds.
     *
     * @throws InputException if it is damaged
     */
    static Listing read(int[] words, MachineModel model, InputFile source) {
        if (words.length != COUNT) {
            throw source.refusal("the card is damaged: a side has " + COUNT + " words, and this has " + words.length);
        }
        if (checksum(words) != words[COUNT - 1]) {
            throw source.refusal("the card is damaged: its checksum is wrong");
        }
        Listing empty = Listing.of(model, List.of());
        if (Arrays.stream(words).allMatch(word -> word == 0)) {
            return empty.with(Preset.NONE.on(CardKind.BLANK));
        }
        Matcher header = HEADER.matcher(hex(words[0]));
        if (!header.matches()) {
            throw source.refusal(
                    "the card is damaged: " + hex(words[0]) + " is no header of an " + model.name() + " card");
        }
        int kind = Integer.parseInt(header.group(1));
        boolean data = kind <= 2;
        int side = 2 - kind % 2;
        int flags = Integer.parseInt(header.group(3), 16);
        Preset preset = new Preset(
                data ? registers(words, side, source) : Map.of(),
                Map.of(),
                new DisplayFormat(
                        DisplayFormat.Style.values()[STYLES.indexOf(header.group(6))],
                        Integer.parseInt(header.group(5))),
                AngleMode.values()[Integer.parseInt(header.group(4))],
                model.flags().stream().filter(flag -> (flags & 8 >> flag) != 0).toList(),
                CardKind.of(data, side == 1 && header.group(2).equals("1") ? CardKind.WHOLE : side));
        return (data
                        ? empty
                        : Listing.of(model, steps(words, side, model, source)).trimmed())
                .with(preset);
    }

    private static Map<Integer, Decimal> registers(int[] words, int side, InputFile source) {
        Map<Integer, Decimal> registers = new HashMap<>();
        for (int i = 0; i < VALUES; i++) {
            int register = REGISTERS[side - 1][i];
            Matcher number = NUMBER.matcher(hex(words[1 + 2 * i]) + hex(words[2 + 2 * i]));
            if (register >= 0 && !number.matches()) {
                throw source.refusal("the card is damaged: register " + register + " holds no number");
            }
            if (register >= 0) {
                registers.put(register, new MemoryWord(number.group(), 0).number(source.report()));
            }
        }
        return registers;
    }

    private static List<Step> steps(int[] words, int side, MachineModel model, InputFile source) {
        List<Step> steps = new ArrayList<>(Collections.nCopies((side - 1) * CardSide.STEPS, Step.of(model.filler())));
        for (int i = 0; i < CardSide.STEPS; i++) {
            int at = 1 + 2 * (i / STEPS_IN_VALUE);
            long value = (long) words[at] << WORD_BITS | words[at + 1];
            int code = (int) (value >> (Byte.SIZE * (i % STEPS_IN_VALUE))) & 0xff;
            Instruction instruction = model.instruction(code);
            if (instruction == null) {
                throw source.refusal("the card is damaged: step " + (steps.size() + 1) + " holds the code " + code
                        + ", which is no step");
            }
            // A card has no lines, so messages name the step.
            steps.add(Step.at(steps.size() + 1, instruction));
        }
        return steps;
    }

    /**
     * The side that holds a card, or one side of a card. Modes that it does not state are those of power-on.
     *
     * @throws InputException if it needs two sides
     */
    static int[] write(Listing card) {
        CardKind kind = card.preset().card();
        int[] words = new int[COUNT];
        if (kind == CardKind.BLANK) {
            return words;
        }
        if (kind.side() == CardKind.WHOLE && CardSide.needsSecond(card)) {
            throw new InputException(
                    "this needs both sides of a card, and such a file is one side: pass two files with :card");
        }
        int side = Math.max(1, kind.side());
        words[0] = header(card.preset(), side);
        for (int i = 0; i < VALUES; i++) {
            long value = kind.isData()
                    ? Long.parseLong(MemoryWord.digitsOf(card.preset().register(REGISTERS[side - 1][i])), 16)
                    : codesOf(card, (side - 1) * CardSide.STEPS + i * STEPS_IN_VALUE + 1);
            words[1 + 2 * i] = (int) (value >> WORD_BITS);
            words[2 + 2 * i] = (int) value & WORD;
        }
        words[COUNT - 1] = checksum(words);
        return words;
    }

    private static int header(Preset preset, int side) {
        DisplayFormat format = requireNonNullElse(preset.format(), DisplayFormat.FRESH);
        int flags = requireNonNullElse(preset.flags(), List.<Integer>of()).stream()
                .mapToInt(flag -> 8 >> flag)
                .sum();
        String digits = (preset.card().isData() ? side : side + 2)
                + (preset.card().side() == CardKind.WHOLE ? "1" : "0")
                + Integer.toHexString(flags)
                + requireNonNullElse(preset.angle(), AngleMode.DEG).ordinal()
                + format.digits()
                + STYLES.get(format.style().ordinal());
        return Integer.parseInt(digits, 16);
    }

    /** The earliest step is in the lowest byte. */
    private static long codesOf(Listing program, int first) {
        long codes = 0;
        for (int i = 0; i < STEPS_IN_VALUE; i++) {
            codes |= (long) program.at(first + i).code() << (Byte.SIZE * i);
        }
        return codes;
    }

    private static int checksum(int[] words) {
        return Arrays.stream(words, 0, COUNT - 1).sum() & WORD;
    }

    static String hex(int word) {
        return HexFormat.of().toHexDigits(word, 7);
    }
}
