package dev.tendigit.core.spi.program;

import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.ServiceLoader;

/** How programs are written down. The formats module registers the one service of this type. */
public interface ProgramCodec {
    /** The registered service. It is looked for only once a program is read or written. */
    static ProgramCodec installed() {
        final class Found {
            static final ProgramCodec CODEC = ServiceLoader.load(
                            ProgramCodec.class, ProgramCodec.class.getClassLoader())
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("Tendigit's formats module is not on the class path"));
        }
        return Found.CODEC;
    }

    /** Reads the file of this name, or else the bundled program. */
    Listing load(Storage storage, String name, MachineModel model);

    /** Reads a program from text. */
    Listing parse(String text, MachineModel model);

    /** Whether a file of this name holds only one side of a card. */
    boolean isOneSide(String name, MachineModel model);

    /** Writes program memory, or data, to a card. */
    void writeCard(Storage storage, String name, Listing memory);

    /** The program in Tendigit's own format. */
    String text(Listing listing);
}
