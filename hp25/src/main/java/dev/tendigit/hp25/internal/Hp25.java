package dev.tendigit.hp25.internal;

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

/** The HP-25 of 1975, with the HP-25C's Continuous Memory: 49 merged steps, 8 registers, and no labels or calls. */
public final class Hp25 extends MachineModel {
    static final int STEPS = 49;

    public Hp25() {
        super("hp25", "HP-25", ".25", STEPS, 0, 7);
    }

    @Override
    public Calculator newCalculator(Storage storage) {
        return new Driver(new Hp25Machine(this), storage);
    }

    @Override
    public NumberEntry newEntry() {
        return new Hp25Entry();
    }

    @Override
    public boolean hasMinusZero() {
        return true;
    }

    @Override
    public boolean runsWithNumberOpen() {
        return true;
    }

    @Override
    public Window window() {
        return new Window(12, false);
    }

    @Override
    public Keyboard keyboard() {
        return Hp25Instructions.ALL.keyboard;
    }

    @Override
    public @Nullable Instruction instruction(int code) {
        return Hp25Instructions.ALL.instruction(code);
    }

    @Override
    public @Nullable List<Instruction> record(List<Key> keys) {
        return Hp25Instructions.ALL.record(keys);
    }

    @Override
    public Lowering lower(int[] codes) {
        return new Hp25Lowering(codes);
    }

    @Override
    public RewriteRules rewriteRules() {
        return new Hp25RewriteRules();
    }
}
