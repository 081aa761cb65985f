package dev.tendigit.hp25.internal;

import static dev.tendigit.core.spi.number.Packed.plain;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.machine.OperationResult;
import dev.tendigit.core.spi.machine.StateFields;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.SharedFunction;

/**
 * How the HP-25 executes instructions: minus zero, the check of X that takes its sign away, and where a program stops.
 * {@link Hp25Machine} adds the keyboard and the display.
 */
abstract class Hp25Processor extends Machine {
    /** Whether the error that shows is OF, rather than Error. */
    private boolean overflow;

    /** Whether a running program has had an underflow, and since then only typed. An EEX then stops it. */
    private boolean staleUnderflow;

    /** What the function of the current instruction gave, not limited. */
    private long result;

    Hp25Processor(MachineModel model) {
        super(model);
    }

    /** Minus zero is plain zero as an operand, except to these two. */
    @Override
    protected final long apply(MathFunction function, long y, long x) {
        result = function == SharedFunction.SQUARE_ROOT || function == Hp25Function.TO_POLAR
                ? super.apply(function, y, x)
                : super.apply(function, plain(y), plain(x));
        return result;
    }

    /** Only the tests of its sign take minus zero to be below zero. */
    @Override
    protected final boolean holds(Conditional comparison) {
        boolean ofSign = comparison == Conditional.X_IS_NEGATIVE || comparison == Conditional.X_IS_NOT_NEGATIVE;
        return comparison.holds(ofSign ? stack.x : plain(stack.x), plain(stack.y));
    }

    /** Carries out an instruction from the keyboard, and tells whether it is a test that does not hold. */
    final boolean skipsWhenKeyed(Operation operation) {
        boolean skips = perform(operation) == OperationResult.SKIPS;
        finish();
        if (!(operation.action() instanceof EntryKey || error)) {
            checkX();
        }
        return skips;
    }

    @Override
    protected final void execute(LoweredStep step) {
        if (address > Hp25.STEPS) {
            // Compiled code leaves the wrap to us.
            lookUpStep();
            return;
        }
        int here = nextStep();
        boolean wasRunning = running;
        boolean exponentWasOpen = entry.isExponentOpen();
        Action action = step.operation().action();
        boolean skipsPastEnd = here == Hp25.STEPS && action instanceof Conditional test && !holds(test);
        result = Packed.ZERO;
        super.execute(step);
        finish();
        if (!(action instanceof EntryKey)) {
            staleUnderflow = running && action != Effect.STORE_RESULT && !Packed.inRange(result);
            if (action != Control.PAUSE && !error) {
                checkX();
            }
        } else if (staleUnderflow && entry.isExponentOpen() && !exponentWasOpen) {
            halt();
        }
        if (running) {
            lookUpStep();
        } else if (step.flow() instanceof Flow.On) {
            // Whatever stops a program unasked leaves it on that step, but SST always moves on.
            address = wasRunning ? here : step.next();
        } else if (skipsPastEnd) {
            address++;
        }
    }

    private void finish() {
        overflow = error && result != Packed.ERROR;
    }

    /** Results are limited as they are delivered, so the check has only minus zero left to mend. */
    final void checkX() {
        stack.x = plain(stack.x);
    }

    /** Tells whether the counter is on a step or at the top. If it is beyond the last step, it wraps, which stops a program. */
    final boolean lookUpStep() {
        if (address <= Hp25.STEPS) {
            return true;
        }
        toTop();
        halt();
        return false;
    }

    /** Only a running program shows anything in a PAUSE. */
    @Override
    protected final void pause(Operation operation) {
        if (running) {
            super.pause(operation);
        }
    }

    @Override
    public final void halt() {
        super.halt();
        entry.close();
        if (!error) {
            checkX();
        }
    }

    /** Starts the program, or one step of it, unless the counter wraps. */
    final void run(boolean oneStep) {
        staleUnderflow = false;
        running = lookUpStep();
        singleStep = running && oneStep;
    }

    @Override
    public final void toTop() {
        address = Hp25Lowering.TOP;
    }

    @Override
    public final boolean canBeStoppedByHand() {
        return true;
    }

    @Override
    public final boolean suitsCompiledCode(int[] usedRegisters) {
        boolean suits = !staleUnderflow && super.suitsCompiledCode(usedRegisters);
        for (StackRegister level : StackRegister.values()) {
            suits &= stack.get(level) != Packed.MINUS_ZERO;
        }
        for (int number : usedRegisters) {
            suits &= registers.storage[number] != Packed.MINUS_ZERO;
        }
        return suits;
    }

    /** The word that shows while there is an error. */
    final String errorWord() {
        return overflow ? "OF" : "Error";
    }

    @Override
    protected final void describe(StateFields fields) {
        super.describe(fields);
        // False tests from the keyboard can take the counter any distance beyond the last step.
        address = fields.integer("counter", address, Hp25Lowering.TOP, running || programMode ? Hp25.STEPS : 1 << 30);
        overflow = fields.flag("overflow", error && overflow);
        staleUnderflow = fields.flag("staleUnderflow", running && staleUnderflow);
    }

    @Override
    public final void copy(Machine other) {
        copyCommonParts(other);
        overflow = ((Hp25Processor) other).overflow;
        staleUnderflow = ((Hp25Processor) other).staleUnderflow;
    }
}
