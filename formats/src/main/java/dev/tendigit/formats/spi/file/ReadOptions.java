package dev.tendigit.formats.spi.file;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the user has settled about a file, rather than leave it to be worked out.
 *
 * @param prefer which to believe where keycodes and names disagree; if null, that is a fault
 * @param printAs the instruction that takes the place of a print step; if null, such a step is a fault
 * @param strict whether to refuse a file that would load with notes
 */
public record ReadOptions(
        @Nullable MachineModel model,
        @Nullable Column prefer,
        @Nullable String printAs,
        boolean strict) {
    public static final ReadOptions NONE = new ReadOptions(null, null, null, false);

    /** The two columns that say what a step is. */
    public enum Column {
        CODES,
        KEYS
    }

    public ReadOptions {
        printAs = printAs == null ? null : printAs.toUpperCase(Locale.ROOT);
        if (printAs != null && !printAs.equals("PAUSE") && !printAs.equals("R/S")) {
            throw new InputException("a print step can become PAUSE or R/S, not " + InputException.quote(printAs));
        }
    }

    public static ReadOptions of(MachineModel model) {
        return NONE.with(model);
    }

    public ReadOptions with(@Nullable MachineModel chosen) {
        return new ReadOptions(chosen, prefer, printAs, strict);
    }
}
