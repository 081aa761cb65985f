package dev.tendigit.hp67.internal.files;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** One side of a card as x11-calc stores it: the words in hexadecimal, each followed by a comma. */
public final class X11Card implements Format.Reader, Format.TextWriter {
    private static final int WORDS_ON_A_LINE = 8;

    /** The line of colours and legends that may come first. */
    private static final String FACE = "^\\s*#.*";

    private static final Pattern START = Pattern.compile("(?:" + FACE + ")?\\s*(?:\\p{XDigit}{7},\\s*){3}");

    private final MachineModel model;

    public X11Card(MachineModel model) {
        this.model = model;
    }

    @Override
    public String name() {
        return "crd";
    }

    @Override
    public List<String> extensions() {
        return List.of(".crd");
    }

    @Override
    public Set<ListingPart> keeps() {
        return Set.of(ListingPart.SETTINGS);
    }

    @Override
    public boolean isOneSideOfACard() {
        return true;
    }

    @Override
    public boolean recognises(InputFile source) {
        return (source.hasExtension(".crd") && !source.text().isBlank())
                || START.matcher(source.text()).lookingAt();
    }

    @Override
    public Listing read(InputFile source, ReadOptions options) {
        String[] words = source.text().replaceFirst(FACE, "").strip().split("\\s*,\\s*", 0);
        for (String word : words) {
            if (!word.matches("\\p{XDigit}{7}")) {
                throw source.refusal(
                        source.lineAt(source.text().indexOf(word)),
                        "the card is damaged: " + InputException.quote(word)
                                + " is not a word of seven hexadecimal digits");
            }
        }
        return CardWords.read(
                Arrays.stream(words)
                        .mapToInt(word -> Integer.parseInt(word, 16))
                        .toArray(),
                model,
                source);
    }

    @Override
    public String text(Listing listing) {
        StringBuilder text = new StringBuilder();
        int[] words = CardWords.write(listing);
        for (int i = 0; i < words.length; i++) {
            text.append(CardWords.hex(words[i]))
                    .append((i + 1) % WORDS_ON_A_LINE == 0 || i == words.length - 1 ? ",\n" : ",");
        }
        return text.toString();
    }
}
