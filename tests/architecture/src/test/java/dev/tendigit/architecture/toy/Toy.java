package dev.tendigit.architecture.toy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.List;

/**
 * The ELF-1, which was never built: the least that a model must write. It is unlike the real two where it can be. Its
 * shift key is {@code 2nd}, its index register is number 7, it has no labels and jumps by step number, and its id sorts
 * before theirs.
 */
public final class Toy extends MachineModel {
    static final int STEPS = 30;

    public Toy() {
        super("elf1", "ELF-1", ".elf", STEPS, 0, InstructionTable.INDEX);
    }

    @Override
    public Calculator newCalculator(Storage storage) {
        return new Driver(new Processor(this), storage);
    }

    @Override
    public NumberEntry newEntry() {
        return new NumberEntry();
    }

    @Override
    public Keyboard keyboard() {
        return InstructionTable.KEYBOARD;
    }

    @Override
    public Window window() {
        return new Window(15, true);
    }

    @Override
    public Instruction instruction(int code) {
        return InstructionTable.instruction(code);
    }

    @Override
    public List<Instruction> record(List<Key> keys) {
        Instruction instruction = InstructionTable.recording(keys);
        return instruction == null ? null : List.of(instruction);
    }

    @Override
    public Lowering lower(int[] codes) {
        return new Memory(codes);
    }
}
