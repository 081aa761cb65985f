package dev.tendigit.formats.spi.file;

import dev.tendigit.core.spi.model.MachineModel;
import org.jspecify.annotations.Nullable;

/**
 * What the user has settled about a file, rather than leave it to be worked out.
 *
 * @param prefer which to believe where keycodes and names disagree; if null, that is an error
 */
public record Choices(
        @Nullable MachineModel model, @Nullable Column prefer) {
    public static final Choices NONE = new Choices(null, null);

    /** The two columns that say what a step is. */
    public enum Column {
        CODES,
        KEYS
    }

    public Choices with(@Nullable MachineModel chosen) {
        return new Choices(chosen, prefer);
    }

    public static Choices of(MachineModel model) {
        return new Choices(model, null);
    }
}
