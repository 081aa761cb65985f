package dev.tendigit.core.spi.machine;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A snapshot as named fields, which are booleans, integers, text, {@link Decimal}s, lists and maps of those, and the
 * program as a {@link Listing}.
 */
public record MachineState(MachineModel model, Map<String, Object> fields) implements Snapshot {
    public static MachineState of(Machine machine) {
        Map<String, Object> fields = new LinkedHashMap<>(64);
        machine.describe(StateFields.savingTo(fields));
        return new MachineState(machine.model, Collections.unmodifiableMap(fields));
    }

    /**
     * Makes a snapshot from fields that came from outside, in which a number may be text. They are tried on a spare
     * machine, so that a bad one harms nothing.
     *
     * @throws InputException naming the first field that is missing, unknown or wrong
     */
    public static MachineState checked(MachineModel model, Map<String, Object> fields) {
        Calculator spare = model.newCalculator();
        spare.restore(new MachineState(model, fields));
        MachineState state = (MachineState) spare.snapshot();
        for (String name : fields.keySet()) {
            if (!state.fields.containsKey(name)) {
                throw StateFields.refusal(name, "is unknown");
            }
        }
        return state;
    }

    public void restoreTo(Machine machine) {
        machine.describe(StateFields.restoringFrom(fields));
    }
}
