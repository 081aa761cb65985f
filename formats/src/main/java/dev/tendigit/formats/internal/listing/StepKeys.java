package dev.tendigit.formats.internal.listing;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step as a table shows it: by its name, after its shift key. */
public final class StepKeys {
    private StepKeys() {}

    /** The step before may be a shift key, which renames it. */
    public static String of(@Nullable Instruction previous, Instruction step, MachineModel model) {
        return shift(step, model) + model.keyboard().nameOf(previous, step);
    }

    /** The same for a step of a listing, from 1. */
    public static String of(Listing listing, int step) {
        return shift(listing.at(step), listing.model()) + listing.nameOf(step);
    }

    private static String shift(Instruction instruction, MachineModel model) {
        List<Key> keys = model.keyboard().keys(instruction.keys());
        return keys.size() > 1 && keys.get(0).isShift() ? keys.get(0).name() + " " : "";
    }
}
