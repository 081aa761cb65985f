package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.workshop.internal.rewriting.RegisterNames;
import java.util.Comparator;

/** Something that needs a register of the target: a register or a flag of the original, or a spare. */
record VirtualRegister(Kind kind, int number) {
    static final Comparator<VirtualRegister> IN_ORDER =
            Comparator.comparing(VirtualRegister::kind).thenComparingInt(VirtualRegister::number);

    enum Kind {
        REGISTER,
        FLAG,
        SPARE
    }

    static VirtualRegister register(int number) {
        return new VirtualRegister(Kind.REGISTER, number);
    }

    /** As a message about this model's program calls it. */
    String nameOn(MachineModel source) {
        return switch (kind) {
            case REGISTER -> RegisterNames.of(source, number);
            case FLAG -> "flag " + number;
            case SPARE -> "a working value";
        };
    }
}
