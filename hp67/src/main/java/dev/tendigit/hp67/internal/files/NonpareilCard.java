package dev.tendigit.hp67.internal.files;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.peers.Xml;
import java.util.List;

/** One side of a card as Nonpareil stores it: XML with an element for each word. */
public final class NonpareilCard implements Format.Reader {
    private final MachineModel model;

    public NonpareilCard(MachineModel model) {
        this.model = model;
    }

    @Override
    public String name() {
        return "nonpareil";
    }

    @Override
    public boolean recognises(InputFile source) {
        return Xml.hasRoot(source, "magcard");
    }

    @Override
    public Listing read(InputFile source, ReadOptions options) {
        Xml card = Xml.parse(source);
        List<Xml> words = card.all("word");
        for (Xml word : words) {
            if (!word.text().matches("\\p{XDigit}{1,7}")) {
                throw source.refusal(
                        word.line(),
                        "the card is damaged: " + InputException.quote(word.text())
                                + " is not a word of up to seven hexadecimal digits");
            }
        }
        return CardWords.read(
                words.stream()
                        .mapToInt(word -> Integer.parseInt(word.text(), 16))
                        .toArray(),
                model,
                source);
    }
}
