package dev.tendigit.workshop.sweep;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.driver.Driver;

/** The numbers in a calculator at one moment, and whether it showed an error. */
public final class Readout {
    private static final StackRegister[] LEVELS = StackRegister.values();

    private final boolean error;
    private final long[] stack = new long[LEVELS.length];
    private final long[] registers;

    Readout(Driver calculator) {
        error = calculator.error();
        for (StackRegister level : LEVELS) {
            stack[level.ordinal()] = calculator.get(level).bits();
        }
        registers = calculator.registerBits();
    }

    /** Whether an error was showing. */
    public boolean error() {
        return error;
    }

    /** A level of the stack, or LAST X. */
    public Decimal get(StackRegister level) {
        return Decimal.ofBits(stack[level.ordinal()]);
    }

    /** A storage register; zero if the model has none of that number. */
    public Decimal register(int number) {
        return number < registers.length ? Decimal.ofBits(registers[number]) : Decimal.ZERO;
    }
}
