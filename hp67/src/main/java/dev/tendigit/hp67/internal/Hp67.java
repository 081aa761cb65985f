package dev.tendigit.hp67.internal;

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
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The HP-67 of 1976: 224 merged steps, 26 registers, four flags and a magnetic card reader. */
public final class Hp67 extends MachineModel {
    public Hp67() {
        super("hp67", "HP-67", ".67", Hp67Lowering.STEPS, 0, 25);
    }

    @Override
    public Calculator newCalculator(Storage storage) {
        return new Driver(new Hp67Machine(this), storage);
    }

    @Override
    public NumberEntry newEntry() {
        return new Hp67Entry();
    }

    @Override
    public Window window() {
        return new Window(15, true);
    }

    @Override
    public Keyboard keyboard() {
        return Hp67Instructions.ALL.keyboard;
    }

    @Override
    public List<Integer> flags() {
        return List.of(0, 1, 2, 3);
    }

    @Override
    public Map<String, Integer> letteredRegisters() {
        return Map.of("A", 20, "B", 21, "C", 22, "D", 23, "E", 24, "I", Hp67Instructions.INDEX);
    }

    @Override
    public boolean hasCardReader() {
        return true;
    }

    @Override
    public boolean hasDataCards() {
        return true;
    }

    @Override
    public boolean takesKeysInPause() {
        return true;
    }

    @Override
    public @Nullable Instruction instruction(int code) {
        return Hp67Instructions.ALL.instruction(code);
    }

    @Override
    public @Nullable List<Instruction> record(List<Key> keys) {
        return Hp67Instructions.ALL.record(keys);
    }

    @Override
    public Lowering lower(int[] codes) {
        return new Hp67Lowering(codes);
    }

    @Override
    public RewriteRules rewriteRules() {
        return new Hp67RewriteRules();
    }
}
