package dev.tendigit.core.spi.operation;

/** The keys that type a number. A digit's operand is its value. */
public enum EntryKey implements Action {
    DIGIT,
    POINT,
    EEX,
    /** With no number open, this is {@link Effect#NEGATE}. */
    CHS;

    @Override
    public Lift lift() {
        return this == CHS ? Lift.NEUTRAL : Lift.ENABLE;
    }
}
