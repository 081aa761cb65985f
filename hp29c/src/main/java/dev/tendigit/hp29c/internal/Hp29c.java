package dev.tendigit.hp29c.internal;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.internal.format.Panamatik;
import dev.tendigit.core.internal.listing.Dialect;
import dev.tendigit.core.internal.listing.Format;
import dev.tendigit.core.internal.listing.Listing;
import dev.tendigit.core.spi.check.Flow;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.machine.MachineModel;
import dev.tendigit.core.spi.machine.NumberEntry;
import dev.tendigit.hp29c.internal.files.Nonpareil;
import dev.tendigit.hp29c.internal.files.X11Calc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The HP-29C of 1977: 98 merged steps, 30 registers and Continuous Memory. */
public final class Hp29c extends MachineModel {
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
        return new Relatives(instructions());
    }

    @Override
    public List<Format> formats() {
        String names = "RDN=ROLL,LASTx=LastX,";
        return List.of(
                new X11Calc(this),
                new Nonpareil(this),
                new Panamatik(this, List.of("HP29", "HP19"), List.of(".hp25", ".hp29", ".hp19"), 16, names));
    }

    @Override
    public Flow flow(Listing listing) {
        return new Chart(listing);
    }
}
