package dev.tendigit.workshop.internal.rewriting;

import dev.tendigit.core.spi.model.MachineModel;

/** Words a register as the machine's owner does. */
public final class RegisterNames {
    private static final int BANK = 10;

    private RegisterNames() {}

    /** Such as R1, R.1, register A, or RS1 for a secondary one. One that only an index reaches goes by its number. */
    public static String of(MachineModel model, int number) {
        String operand = model.operandOf(number);
        if (operand == null) {
            return InstructionCatalog.of(model).isSecondary(number) ? "RS" + (number - BANK) : "R" + number;
        }
        return (model.letteredRegisters().containsKey(operand) ? "register " : "R") + operand;
    }

    /** Such as {@code R0 is now register I}, or {@code R1 stays R1}. */
    public static String move(MachineModel from, int was, MachineModel to, int now) {
        return of(from, was) + (of(from, was).equals(of(to, now)) ? " stays " : " is now ") + of(to, now);
    }
}
