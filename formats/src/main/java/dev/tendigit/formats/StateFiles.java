package dev.tendigit.formats;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Snapshot;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.json.StateJson;

/** Saves and loads a whole machine, as the JSON that {@code --state} keeps. */
public final class StateFiles {
    private StateFiles() {}

    /** The text of a state file. */
    public static String write(Snapshot snapshot) {
        return StateJson.write(snapshot);
    }

    /**
     * The machine in the text of a state file, which a calculator of its {@linkplain Snapshot#model model} can restore.
     *
     * @throws InputException naming the line and the cause, if the text is damaged or from a newer release
     */
    public static Snapshot read(String json) {
        return StateJson.read(InputFile.ofText("state", json));
    }
}
