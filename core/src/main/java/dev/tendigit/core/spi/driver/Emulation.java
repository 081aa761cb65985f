package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Model;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.ProgramCodec;

/** A model that can be switched on. Its module registers the subclass as a service of type {@link Model}. */
public abstract class Emulation extends MachineModel {
    protected Emulation(String id, String name, String extension, int capacity, int firstRegister, int lastRegister) {
        super(id, name, extension, capacity, firstRegister, lastRegister);
    }

    public abstract Machine newMachine();

    @Override
    public final Driver newCalculator() {
        return newCalculator(ProgramCodec.NO_FILES);
    }

    @Override
    public final Driver newCalculator(Storage storage) {
        return new Driver(newMachine(), storage);
    }
}
