package dev.tendigit.fuzz;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Snapshot;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.json.StateJson;
import java.util.List;

/** Any file is a state or is refused. One that is read is a machine that works. */
public final class States {
    private States() {}

    public static void fuzzerTestOneInput(byte[] file) {
        Snapshot state;
        try {
            state = StateJson.read(new InputFile("file", file));
        } catch (InputException refusal) {
            Expect.faultsOf("file", refusal);
            return;
        }
        Calculator calculator = state.model().newCalculator();
        calculator.setMaxSteps(200);
        for (String keys : List.of("SST SST", "R/S", "1 EEX CHS +", ":prgm DEL 1")) {
            calculator.restore(state);
            calculator.press(keys);
            Expect.survivesTheStateFile(calculator);
        }
    }
}
