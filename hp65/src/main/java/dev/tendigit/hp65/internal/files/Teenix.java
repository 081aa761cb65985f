package dev.tendigit.hp65.internal.files;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.Arrays;

/** The cards of teenix's emulators, which are recognised only to be refused: what they hold for the HP-65 is not known. */
public final class Teenix implements Format.Reader {
    /** {@code NeWe}, with every byte XORed with 0x55. */
    private static final byte[] START = {0x1b, 0x30, 0x02, 0x30};

    @Override
    public String name() {
        return "teenix";
    }

    @Override
    public boolean recognises(InputFile source) {
        return Arrays.equals(START, Arrays.copyOf(source.bytes(), START.length));
    }

    @Override
    public Listing read(InputFile source, ReadOptions options) {
        throw source.refusal(
                "this is a teenix .hpp card, which cannot be read: save the program as a text listing instead");
    }
}
