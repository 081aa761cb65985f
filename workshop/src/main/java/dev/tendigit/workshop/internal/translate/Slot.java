package dev.tendigit.workshop.internal.translate;

import java.util.Comparator;

/** Something that needs a register of the target: a register or a flag of the original, or a spare. */
record Slot(Kind kind, int number) {
    static final Comparator<Slot> IN_ORDER = Comparator.comparing(Slot::kind).thenComparingInt(Slot::number);

    enum Kind {
        REGISTER,
        FLAG,
        SPARE
    }

    static Slot register(int number) {
        return new Slot(Kind.REGISTER, number);
    }

    @Override
    public String toString() {
        return switch (kind) {
            case REGISTER -> "R" + number;
            case FLAG -> "flag " + number;
            case SPARE -> "a working value";
        };
    }
}
