package dev.tendigit.hp65.internal.files;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** One track of a card as it is on the oxide: 100 codes of six bits in 75 bytes, the high bit of step 1 first. */
public final class RawCard implements Format.Reader, Format.Writer {
    private static final int BITS = 6;
    private static final int BYTES = 75;

    private final MachineModel model;

    public RawCard(MachineModel model) {
        this.model = model;
    }

    @Override
    public String name() {
        return "card";
    }

    @Override
    public Set<ListingPart> keeps() {
        return Set.of();
    }

    @Override
    public List<String> extensions() {
        return List.of(".card");
    }

    /** The NOPs that end nearly every card are zero bits, and no text but UTF-16 has a zero byte. */
    @Override
    public boolean recognises(InputFile source) {
        byte[] bytes = source.bytes();
        return source.hasExtension(".card")
                || (bytes.length == BYTES && IntStream.range(0, BYTES).anyMatch(i -> bytes[i] >= 0 && bytes[i] < '\t'));
    }

    @Override
    public Listing read(InputFile source, ReadOptions options) {
        byte[] bytes = source.bytes();
        if (bytes.length != BYTES) {
            throw source.refusal("the card is damaged: a raw card has 75 bytes, and this has " + bytes.length);
        }
        List<Step> steps = new ArrayList<>();
        for (int step = 0; step < model.capacity(); step++) {
            int code = 0;
            for (int bit = step * BITS; bit < (step + 1) * BITS; bit++) {
                code = code << 1 | (bytes[bit / 8] >> (7 - bit % 8) & 1);
            }
            Instruction instruction = model.instruction(code);
            if (instruction == null) {
                source.report()
                        .fault(
                                step + 1,
                                "the card is damaged: step " + (step + 1) + " holds the code " + code
                                        + ", which is no step");
                continue;
            }
            // A card has no lines, so messages name the step.
            steps.add(Step.at(step + 1, instruction));
        }
        return Listing.of(model, steps).trimmed();
    }

    @Override
    public byte[] write(Listing listing) {
        byte[] bytes = new byte[BYTES];
        for (int bit = 0; bit < 8 * BYTES; bit++) {
            int code = listing.at(bit / BITS + 1).code();
            bytes[bit / 8] |= (byte) ((code >> (BITS - 1 - bit % BITS) & 1) << (7 - bit % 8));
        }
        return bytes;
    }
}
