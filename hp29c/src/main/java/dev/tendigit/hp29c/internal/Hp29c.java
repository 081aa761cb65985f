package dev.tendigit.hp29c.internal;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.craft.Craft;
import dev.tendigit.core.spi.driver.Emulation;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.formats.spi.file.Dialect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The HP-29C of 1977: 98 merged steps, 30 registers and Continuous Memory. */
public final class Hp29c extends Emulation implements Dialect.Speaker, Craft.Holder {
    public Hp29c() {
        super("hp29c", "HP-29C", ".29c", Ring.STEPS, 0, 29);
    }

    @Override
    public Machine newMachine() {
        return new Processor(this);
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
    public Dialect dialect() {
        return new Relatives(this);
    }

    @Override
    public Craft craft() {
        return new Hp29cCraft();
    }

    @Override
    public Lowering lower(int[] codes) {
        return new Ring(codes);
    }
}
