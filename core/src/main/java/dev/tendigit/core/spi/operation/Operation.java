package dev.tendigit.core.spi.operation;

/**
 * What an instruction means: one row of a model's table. The interpreter carries it out, and whatever reasons about
 * programs reads it. An operation that does not type ends number entry, unless it {@link #keepsEntry}.
 */
public final class Operation {
    public static final int NO_OPERAND = -1;

    private final String name;
    private final Action action;
    private final int operand;
    private final boolean indirect;
    private final Places registers;
    private final String label;
    private final long number;
    private final MathFunction function;
    private final Lift lift;
    private final OutOfRange outOfRange;
    private final FailureEffect failure;
    private final Cost cost;
    private final Output output;
    private final boolean keepsEntry;
    private final boolean signsZero;

    private Operation(String name, Builder row) {
        this.name = name;
        action = row.action;
        operand = row.operand;
        indirect = row.indirect;
        registers = row.registers;
        label = row.label;
        number = row.number;
        function = row.function;
        lift = row.lift;
        outOfRange = row.outOfRange;
        failure = row.failure;
        cost = row.cost;
        output = row.output;
        keepsEntry = row.keepsEntry;
        signsZero = row.signsZero;
    }

    /** The start of a row. */
    public static Builder doing(Action action) {
        return new Builder(action);
    }

    /** The start of an operation that is like this one, but for its action. */
    public Builder as(Action other) {
        Builder row = new Builder(other);
        row.operand = operand;
        row.indirect = indirect;
        row.registers = registers;
        row.output = output;
        row.keepsEntry = keepsEntry;
        row.signsZero = signsZero;
        return row.label(label)
                .number(number)
                .function(function)
                .lift(lift)
                .outOfRange(outOfRange)
                .failure(failure)
                .cost(cost);
    }

    /** Its name in the handbook, such as {@code STO + 3}. */
    public String name() {
        return name;
    }

    public Action action() {
        return action;
    }

    /** A register, flag, digit or mode, as the action requires. If it {@link #isIndirect}, the index register. */
    public int operand() {
        return operand;
    }

    /**
     * Whether the index register says where to jump, or which register to use. It names a register by the integer part
     * of its magnitude, and the operation fails unless that is one of {@link #registers}.
     */
    public boolean isIndirect() {
        return indirect;
    }

    /** The registers that it clears, or that its index register may name. */
    public Places registers() {
        return registers;
    }

    /** The label that it is or goes to; or the empty string. */
    public String label() {
        return label;
    }

    /** The packed number that it recalls, or below which its counter has run out. A typed one may be out of range. */
    public long number() {
        return number;
    }

    public MathFunction function() {
        return function;
    }

    /** What becomes of stack lift, unless it fails. */
    public Lift lift() {
        return lift;
    }

    public OutOfRange outOfRange() {
        return outOfRange;
    }

    public FailureEffect failure() {
        return failure;
    }

    /** The time of its last step. */
    public Cost cost() {
        return cost;
    }

    /** What it shows, if it is a {@link Control#PAUSE}. */
    public Output output() {
        return output;
    }

    /** Whether a number that is open stays so, although this operation types nothing. */
    public boolean keepsEntry() {
        return keepsEntry;
    }

    /** Whether it can make a minus zero: in X if it changes the sign, and otherwise in Y. */
    public boolean signsZero() {
        return signsZero;
    }

    /** How it moves the stack. A typing key does so only as it starts a number. */
    public StackMove move(boolean liftEnabled) {
        if (action instanceof EntryKey) {
            return (action == EntryKey.CHS ? Effect.NEGATE : Effect.NUMBER).move(liftEnabled);
        }
        return action instanceof Effect effect ? effect.move(liftEnabled) : StackMove.NONE;
    }

    /** What it reads and writes, and how it can go wrong. */
    public Footprint footprint() {
        return new Footprint(this);
    }

    /** Whether a program skips unless something holds. */
    public boolean isTest() {
        return action instanceof Conditional
                || action == Control.IF_FLAG_ON
                || action == Control.IF_FLAG_OFF
                || action == Control.IF_FLAG_ON_CLEARING
                || action == Control.COUNT_DOWN
                || action == Control.COUNT_UP;
    }

    /** Whether it is a GTO or a call. */
    public boolean isJump() {
        return action == Control.GO_TO || action == Control.GO_SUB;
    }

    /** Whether it shows the user something or deals with a card, so that no run may leave it out. */
    public boolean isInputOrOutput() {
        return action == Control.PAUSE || action == Control.WRITE_DATA || action == Control.MERGE;
    }

    @Override
    public String toString() {
        return name;
    }

    /** An operation in the making. Each setter is described at its getter. */
    public static final class Builder {
        private final Action action;
        private int operand = NO_OPERAND;
        private boolean indirect;
        private Places registers = Places.NONE;
        private String label = "";
        private long number;
        private MathFunction function = SharedFunction.NONE;
        private Lift lift;
        private OutOfRange outOfRange = OutOfRange.CLAMPS;
        private FailureEffect failure = FailureEffect.HARMLESS;
        private Cost cost = Cost.ofTicks(0);
        private Output output = Output.DISPLAY;
        private boolean keepsEntry;
        private boolean signsZero;

        private Builder(Action action) {
            this.action = action;
            lift = action.lift();
        }

        public Builder operand(int value) {
            operand = value;
            return this;
        }

        public Builder indirect(int indexRegister) {
            indirect = true;
            return operand(indexRegister);
        }

        public Builder registers(Places value) {
            registers = value;
            return this;
        }

        public Builder label(String value) {
            label = value;
            return this;
        }

        public Builder number(long value) {
            number = value;
            return this;
        }

        public Builder function(MathFunction value) {
            function = value;
            return this;
        }

        public Builder lift(Lift value) {
            lift = value;
            return this;
        }

        public Builder outOfRange(OutOfRange value) {
            outOfRange = value;
            return this;
        }

        public Builder failure(FailureEffect value) {
            failure = value;
            return this;
        }

        public Builder cost(Cost value) {
            cost = value;
            return this;
        }

        public Builder output(Output value) {
            output = value;
            return this;
        }

        public Builder keepingEntry() {
            keepsEntry = true;
            return this;
        }

        public Builder signingZero() {
            signsZero = true;
            return this;
        }

        /** Makes it enable lift, unless it disables it. */
        public Builder neverNeutral() {
            return lift(lift == Lift.DISABLE ? lift : Lift.ENABLE);
        }

        public Operation named(String name) {
            return new Operation(name, this);
        }
    }
}
