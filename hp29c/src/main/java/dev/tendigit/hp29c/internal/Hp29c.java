package dev.tendigit.hp29c.internal;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.driver.Emulation;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import dev.tendigit.formats.spi.file.ListingDialect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The HP-29C of 1977: 98 merged steps, 30 registers and Continuous Memory. */
public final class Hp29c extends Emulation implements ListingDialect.Speaker, RewriteRules.Holder {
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
    public ListingDialect dialect() {
        return new Relatives(this);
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
