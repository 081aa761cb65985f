package dev.tendigit.hp25.internal;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.peers.MemoryLayout;
import dev.tendigit.formats.spi.peers.MemoryWord;
import java.util.List;
import java.util.Map;

/** The HP-25C's sixteen words of Continuous Memory: the registers, LAST X and the steps. */
final class Hp25Memory extends MemoryLayout {
    private static final int LAST_X = 8;

    Hp25Memory(MachineModel model) {
        super(model, 16);
    }

    @Override
    protected int addressOfSteps(int index) {
        return LAST_X + 1 + index;
    }

    @Override
    protected boolean startsAtLeft() {
        return true;
    }

    /** The modes are those of power-on. */
    @Override
    protected Preset readSettings(List<MemoryWord> words, InputFile source) {
        return new Preset(
                Map.of(),
                Map.of(StackRegister.LAST_X, words.get(LAST_X).number(source.report())),
                DisplayFormat.FRESH,
                AngleMode.DEG);
    }

    @Override
    protected void writeSettings(Preset preset, String[] words) {
        words[LAST_X] = MemoryWord.digitsOf(lastX(preset));
    }

    @Override
    protected Preset afterPowerOn(Preset preset) {
        return new Preset(preset.registers(), Map.of(StackRegister.LAST_X, lastX(preset)), null, null);
    }

    private static Decimal lastX(Preset preset) {
        return preset.stack().getOrDefault(StackRegister.LAST_X, Decimal.ZERO);
    }
}
