package dev.tendigit.hp67.internal.files;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;

/** The card packs of go65, go67 and go97. Their layout is not confirmed, so they are refused before they pass for a page. */
public final class GoPack implements Format.Reader {
    @Override
    public String name() {
        return "pck";
    }

    @Override
    public boolean recognises(InputFile source) {
        return source.hasLine("@ Card 0");
    }

    @Override
    public Listing read(InputFile source, ReadOptions options) {
        throw source.refusal(
                "the card packs of go65, go67 and go97 cannot be read: save the program as a text listing instead");
    }
}
