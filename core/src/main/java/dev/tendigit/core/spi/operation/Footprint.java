package dev.tendigit.core.spi.operation;

import dev.tendigit.core.spi.number.Packed;

/** The places that an {@link Operation} reads and writes, and how it can go wrong. It all follows from its row. */
public final class Footprint {
    private static final Places OPERANDS = Places.X.and(Places.Y);
    private static final Places ABOVE_X = Places.STACK.without(Places.X);

    private final Operation operation;
    private Places reads = Places.NONE;
    private Places overwrites = Places.NONE;
    private Places borrows = Places.NONE;
    private Places named = Places.NONE;
    private Places mayWrite = Places.NONE;
    private boolean canFail;
    private boolean canLeaveRange;

    Footprint(Operation operation) {
        this.operation = operation;
        Action action = operation.action();
        if (operation.isIndirect()) {
            reads = named = Places.register(operation.operand());
            canFail = true;
        }
        if (action instanceof Effect effect) {
            of(effect);
        } else if (action instanceof Control control) {
            of(control);
        } else if (action instanceof Conditional comparison) {
            of(comparison);
        } else {
            // What a typing key does depends on the keys before it.
            reads = mayWrite = Places.STACK.and(Places.LIFT).and(Places.ENTRY);
            canLeaveRange = true;
        }
        if (operation.lift() == Lift.PROMPT || operation.lift() == Lift.PROMPTED) {
            read(Places.ENTRY);
            mayWrite = mayWrite.and(Places.LIFT);
        } else if (operation.lift() != Lift.NEUTRAL) {
            overwrite(Places.LIFT);
        }
        if (!(action instanceof EntryKey) && !operation.keepsEntry()) {
            overwrite(Places.ENTRY);
        }
    }

    private void of(Effect effect) {
        switch (effect) {
            case NEGATE -> read(Places.X);
            case NUMBER -> canLeaveRange = !Packed.inRange(operation.number());
            case RECALL -> read(register());
            case STORE -> store(Places.X);
            case EXCHANGE_WITH_REGISTER -> store(Places.X.and(register()));
            case EXCHANGE_BANKS -> update(operation.registers());
            case STORE_RESULT -> {
                store(register());
                apply(Places.X, register());
            }
            case REPLACE_X, DROP, REPLACE_X_AND_Y, RECALL_RESULT -> apply(Places.X, Places.Y);
            case CLEAR_REGISTERS -> overwrite(operation.registers());
            case ANGLE_MODE -> overwrite(Places.ANGLE);
            case FIX, SCI, ENG -> overwrite(Places.FORMAT);
            case DISPLAY_STYLE, DISPLAY_DIGITS -> update(Places.FORMAT);
            case SET_FLAG, CLEAR_FLAG -> overwrite(Places.flag(operation.operand()));
            case ENTER, CLEAR_X, CLEAR_STACK, EXCHANGE, ROLL_DOWN, ROLL_UP, LAST_X, NOTHING -> {}
        }
        named = operation.isIndirect()
                ? named
                : reads.and(overwrites).without(borrows).among(Places.REGISTERS);
    }

    private void of(Control control) {
        switch (control) {
            case PAUSE -> {
                read(operation.output() == Output.STACK ? Places.STACK : Places.X);
                read(operation.registers().and(Places.FORMAT).and(Places.ENTRY));
            }
            case WRITE_DATA -> read(operation.registers());
            case IF_FLAG_ON_CLEARING -> update(Places.flag(operation.operand()));
            case IF_FLAG_ON, IF_FLAG_OFF -> read(Places.flag(operation.operand()));
            case COUNT_DOWN, COUNT_UP -> {
                store(register());
                apply(register(), Places.NONE);
                named = Places.register(operation.operand());
            }
            case PREFIX, LABEL, STOP, GO_TO, GO_SUB, RETURN, MERGE -> {}
        }
    }

    private void of(Conditional comparison) {
        read(comparison.isAgainstY() ? OPERANDS : Places.X);
        if (operation.operand() != Operation.NO_OPERAND) {
            borrows = register();
            overwrite(borrows);
        }
    }

    private Places register() {
        return operation.isIndirect() ? operation.registers() : Places.register(operation.operand());
    }

    private void store(Places from) {
        read(from);
        if (operation.isIndirect()) {
            mayWrite = mayWrite.and(register());
        } else {
            overwrite(register());
        }
    }

    /** The function is applied, with its operands taken from these places. */
    private void apply(Places x, Places y) {
        FunctionSignature signature = operation.function().signature();
        read(signature.reads().without(OPERANDS));
        read(signature.reads().has(Places.X) ? x : Places.NONE);
        read(signature.reads().has(Places.Y) ? y : Places.NONE);
        overwrite(signature.writes());
        borrows = signature.borrows();
        canLeaveRange = signature.canLeaveRange();
        canFail |= signature.canFail() || (canLeaveRange && operation.outOfRange() == OutOfRange.OVERFLOW_FAILS);
    }

    private void update(Places places) {
        read(places);
        overwrite(places);
    }

    private void read(Places places) {
        reads = reads.and(places);
    }

    private void overwrite(Places places) {
        overwrites = overwrites.and(places);
    }

    /** What it computes from, tests or shows. What it merely moves is told by {@link Operation#move}. */
    public Places reads() {
        return reads;
    }

    /** Whatever it may change, unless it fails. */
    public Places writes() {
        return overwrites
                .and(mayWrite)
                .and(borrows)
                .and(operation.move(true).changed())
                .and(operation.move(false).changed());
    }

    /** The registers, flags, modes and lift that it always overwrites, unless it fails. */
    public Places overwrites() {
        return overwrites;
    }

    /** The registers in which the machine may leave a working value of its own. */
    public Places borrows() {
        return borrows;
    }

    /** The registers that it works on by design: no borrowed one, and of an indirect operand only the index register. */
    public Places namedRegisters() {
        return named;
    }

    /** Whether it may show an error, apart from a missing label. */
    public boolean canFail() {
        return canFail;
    }

    /** Whether a result out of range may stop a program, once the operation is complete. */
    public boolean canStop() {
        OutOfRange rule = operation.outOfRange();
        return canLeaveRange && (rule == OutOfRange.STOPS || rule == OutOfRange.OVERFLOW_STOPS);
    }

    /**
     * The places whose contents decide what is in these afterwards, as well as what the operation shows and where it
     * leads, when it starts with lift in this state and does not fail.
     */
    public Places needs(Places after, boolean liftEnabled) {
        if (operation.action() instanceof EntryKey) {
            return after.without(overwrites).and(reads);
        }
        StackMove move = operation.move(liftEnabled);
        Places needs = move.before(after.without(overwrites));
        if (move != operation.move(!liftEnabled) && after.hasAny(ABOVE_X)) {
            needs = needs.and(Places.LIFT);
        }
        Places results = move.fresh()
                .and(mayWrite)
                .and(borrows)
                .and(overwrites.among(Places.REGISTERS.and(reads.among(Places.FORMAT))));
        boolean steers = operation.isTest() || operation.isInputOrOutput() || canFail || canStop();
        return steers || after.hasAny(results) ? needs.and(reads) : needs;
    }

    /** The places whose contents decide what is in these after it has failed. */
    public Places needsOnFailure(Places after) {
        return operation.failure().needs(operation, after).and(reads);
    }
}
