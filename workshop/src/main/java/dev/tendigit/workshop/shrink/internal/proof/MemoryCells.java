package dev.tendigit.workshop.shrink.internal.proof;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Places;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The places of one model that hold a value, by number: first the stack with LAST X, and then its memory. */
public final class MemoryCells {
    static final int LEVELS = StackRegister.values().length;
    static final int ANGLE = 0;
    static final int FORMAT = 1;

    final Places kept;
    final List<Places> levels =
            Arrays.stream(StackRegister.values()).map(Places::of).toList();
    final List<Places> memory = new ArrayList<>(List.of(Places.ANGLE, Places.FORMAT));
    private final List<Integer> flags;

    /** The cells of a model, of which the kept places are looked at whenever a program stops. */
    public MemoryCells(MachineModel model, Places kept) {
        this.kept = kept;
        flags = model.flags();
        for (int flag : flags) {
            memory.add(Places.flag(flag));
        }
        for (int number = 0; number <= model.lastRegister(); number++) {
            memory.add(Places.register(number));
        }
    }

    public Places kept() {
        return kept;
    }

    int flag(int number) {
        return FORMAT + 1 + flags.indexOf(number);
    }

    int register(int number) {
        return FORMAT + flags.size() + 1 + number;
    }
}
