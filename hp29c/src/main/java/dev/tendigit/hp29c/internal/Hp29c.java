package dev.tendigit.hp29c.internal;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.keyboard.Key;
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
        super("hp29c", "HP-29C", ".29c", Hp29cLowering.STEPS, 0, 29);
    }

    @Override
    public Calculator newCalculator(Storage storage) {
        return new Driver(new Hp29cMachine(this), storage);
    }

    @Override
    public NumberEntry newEntry() {
        return new Hp29cEntry();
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
        return Hp29cInstructions.ALL.keyboard;
    }

    @Override
    public @Nullable Instruction instruction(int code) {
        return Hp29cInstructions.ALL.instruction(code);
    }

    @Override
    public @Nullable List<Instruction> record(List<Key> keys) {
        return Hp29cInstructions.ALL.record(keys);
    }

    @Override
    public RewriteRules rewriteRules() {
        return new Hp29cRewriteRules();
    }

    @Override
    public Lowering lower(int[] codes) {
        return new Hp29cLowering(codes);
    }
}
