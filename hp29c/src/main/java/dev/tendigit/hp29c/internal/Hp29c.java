package dev.tendigit.hp29c.internal;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The HP-29C of 1977: 98 merged steps, 30 registers and Continuous Memory. */
public final class Hp29c extends MachineModel {
    public Hp29c() {
        super("hp29c", "HP-29C", ".29c", Ring.STEPS, 0, 29);
    }

    @Override
    public Calculator newCalculator(Storage storage) {
        return new Driver(new Processor(this), storage);
    }

    @Override
    public NumberEntry newEntry() {
        return new Entry();
    }

    @Override
    public boolean isUsual() {
        return true;
    }

    @Override
    public Window window() {
        return new Window(12, false);
    }

    @Override
    public Keyboard keyboard() {
        return InstructionTable.KEYBOARD;
    }

    @Override
    public @Nullable Instruction instruction(int code) {
        return InstructionTable.instruction(code);
    }

    @Override
    public @Nullable List<Instruction> record(List<Key> keys) {
        KeySequence sequence = keyboard().find(keys);
        Command command = sequence == null ? null : sequence.command();
        Instruction instruction = command == null ? null : InstructionTable.recording(command);
        return instruction == null ? null : List.of(instruction);
    }

    @Override
    public RewriteRules rewriteRules() {
        return new Hp29cRewriteRules();
    }

    @Override
    public Lowering lower(int[] codes) {
        return new Ring(codes);
    }
}
