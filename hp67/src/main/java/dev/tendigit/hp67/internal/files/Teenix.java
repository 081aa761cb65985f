package dev.tendigit.hp67.internal.files;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ListingHeader;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * One side of a card as teenix's emulators store it. Once unscrambled it is text: a mark, a length, the model, a
 * picture's name, the title, and then the words digit by digit, the lowest first.
 */
public final class Teenix implements Format.Reader {
    private static final int SCRAMBLE = 0x55;
    private static final String MARK = "NeWe";
    private static final int MODEL_LINE = 2;
    private static final int TITLE_LINE = 4;
    private static final int LEADING_ZEROS = 21;
    private static final int WORD_LENGTH = 7;

    /** The checksum comes twice. */
    private static final int DIGITS = LEADING_ZEROS + WORD_LENGTH * (CardWords.COUNT + 1);

    private final MachineModel model;

    public Teenix(MachineModel model) {
        this.model = model;
    }

    @Override
    public String name() {
        return "teenix";
    }

    @Override
    public boolean recognises(InputFile source) {
        return unscrambled(source.bytes(), MARK.length()).equals(MARK);
    }

    @Override
    public Listing read(InputFile source, ReadOptions options) {
        List<String> lines = unscrambled(source.bytes(), source.bytes().length)
                .lines()
                .map(String::strip)
                .limit(2L * DIGITS)
                .toList();
        if (lines.size() <= TITLE_LINE || !model.equals(ListingDialect.modelNamed(lines.get(MODEL_LINE)))) {
            throw source.refusal(
                    "this teenix card is not the HP-67's or HP-97's, and cannot be read: save the program as a text listing instead");
        }
        int[] digits = digits(lines.subList(TITLE_LINE + 1, lines.size()), source);
        int[] words = new int[CardWords.COUNT];
        for (int i = 0; i < WORD_LENGTH * words.length; i++) {
            words[i / WORD_LENGTH] |= digits[LEADING_ZEROS + i] << (4 * (i % WORD_LENGTH));
        }
        return CardWords.read(words, model, source)
                .with(new ListingHeader(lines.get(TITLE_LINE), Map.of(), false, List.of()));
    }

    /** They are in decimal and apart, or else in hexadecimal and run together. */
    private static int[] digits(List<String> lines, InputFile source) {
        String text = String.join(" ", lines).strip();
        boolean decimal = text.contains(" ");
        String[] digits = text.split(decimal ? "\\s+" : "", DIGITS + 1);
        int count = decimal ? digits.length : text.length();
        if (count != DIGITS
                || !Arrays.stream(digits, 0, DIGITS)
                        .allMatch(digit -> digit.matches(decimal ? "0?\\d|1[0-5]" : "\\p{XDigit}"))) {
            throw source.refusal("the card is damaged: a teenix card has " + DIGITS + " digits from 0 to 15");
        }
        return Arrays.stream(digits, 0, DIGITS)
                .mapToInt(digit -> Integer.parseInt(digit, decimal ? 10 : 16))
                .toArray();
    }

    private static String unscrambled(byte[] bytes, int length) {
        byte[] plain = Arrays.copyOf(bytes, length);
        for (int i = 0; i < length; i++) {
            plain[i] ^= SCRAMBLE;
        }
        return Text.decode(plain);
    }
}
