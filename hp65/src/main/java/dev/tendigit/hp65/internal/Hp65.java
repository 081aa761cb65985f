package dev.tendigit.hp65.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The HP-65 of 1974: 100 six-bit steps, nine registers and a magnetic card reader. */
public final class Hp65 extends MachineModel {
    /** What gives the top row its printed meanings at power-on. */
    private static final String DEFAULT_PROGRAM =
            "LBL,A,g,4,RTN,LBL,B,f,9,RTN,LBL,C,g,5,RTN,LBL,D,g 8,RTN,LBL,E,g 7,RTN";

    public Hp65() {
        super("hp65", "HP-65", ".65", StepCodes.STEPS, 1, 9);
    }

    @Override
    public Calculator newCalculator(Storage storage) {
        List<Step> steps = new ArrayList<>();
        for (String keys : DEFAULT_PROGRAM.split(",", -1)) {
            steps.add(Step.of(requireNonNull(Hp65Instructions.recording(keys))));
        }
        return new Driver(new Hp65Machine(this, Listing.of(this, steps)), storage);
    }

    @Override
    public NumberEntry newEntry() {
        return new Hp65Entry();
    }

    @Override
    public Window window() {
        return new Window(15, true);
    }

    @Override
    public Keyboard keyboard() {
        return Hp65Instructions.KEYBOARD;
    }

    @Override
    public boolean shows(DisplayFormat format) {
        return format.style() != DisplayFormat.Style.ENG;
    }

    @Override
    public List<Integer> flags() {
        return List.of(1, 2);
    }

    @Override
    public boolean blinks() {
        return true;
    }

    @Override
    public boolean hasCardReader() {
        return true;
    }

    @Override
    public @Nullable Instruction instruction(int code) {
        return Hp65Instructions.instruction(code);
    }

    @Override
    public @Nullable List<Instruction> record(List<Key> keys) {
        Instruction merged = Hp65Instructions.recording(Key.names(keys));
        if (merged != null) {
            return List.of(merged);
        }
        List<Instruction> steps = keys.stream()
                .map(key -> Hp65Instructions.recording(key.name()))
                .filter(Objects::nonNull)
                .toList();
        return steps.size() == keys.size() ? steps : null;
    }

    @Override
    public RewriteRules rewriteRules() {
        return new Hp65RewriteRules();
    }

    @Override
    public Lowering lower(int[] codes) {
        return new Hp65Lowering(codes);
    }
}
