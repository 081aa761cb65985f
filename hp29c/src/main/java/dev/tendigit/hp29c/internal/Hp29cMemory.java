package dev.tendigit.hp29c.internal;

import static java.util.Objects.requireNonNullElse;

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
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The firmware's 48 words: the registers, then the steps from the top down, the status and X. */
final class Hp29cMemory extends MemoryLayout {
    private static final int LAST_X = 31;
    private static final int FIRST_STEPS = 45;
    private static final int STATUS = 46;
    private static final int X = 47;

    /** Continuous Memory keeps R0 to R.5. */
    private static final int REGISTERS_KEPT = 16;

    /** Unless the status word has this in it, the firmware takes it that power was lost, and wipes memory. */
    private static final String WARM_START = "3493428400";

    /** The bytes that only the HP-19C can key, for its printer. */
    private static final Map<Integer, String> PRINT_STEPS =
            Map.of(0x1f, "PRx", 0x2f, "PRT STK", 0x3f, "SPC", 0x4c, "PRT Σ", 0x4d, "PRT REG");

    Hp29cMemory(MachineModel model) {
        super(model, X + 1);
    }

    @Override
    protected int addressOfSteps(int index) {
        return FIRST_STEPS - index;
    }

    @Override
    protected @Nullable String compatibleStep(int code) {
        return PRINT_STEPS.get(code);
    }

    @Override
    protected Preset readSettings(List<MemoryWord> words, InputFile source) {
        String status = words.get(STATUS).digits();
        if (!status.matches("[012]" + WARM_START + "\\d.[012]")) {
            throw notThisModel(words.get(STATUS), source);
        }
        return new Preset(
                Map.of(),
                Map.of(
                        StackRegister.X,
                        words.get(X).number(source.report()),
                        StackRegister.LAST_X,
                        words.get(LAST_X).number(source.report())),
                new DisplayFormat(DisplayFormat.Style.values()[status.charAt(0) - '0'], status.charAt(11) - '0'),
                AngleMode.values()[status.charAt(13) - '0']);
    }

    @Override
    protected void writeSettings(Preset preset, String[] words) {
        DisplayFormat format = requireNonNullElse(preset.format(), DisplayFormat.FRESH);
        words[STATUS] = format.style().ordinal() + WARM_START + format.digits() + "0"
                + requireNonNullElse(preset.angle(), AngleMode.DEG).ordinal();
        words[X] = MemoryWord.digitsOf(preset.stack().getOrDefault(StackRegister.X, Decimal.ZERO));
        words[LAST_X] = MemoryWord.digitsOf(preset.stack().getOrDefault(StackRegister.LAST_X, Decimal.ZERO));
    }

    @Override
    protected Preset afterPowerOn(Preset preset) {
        return new Preset(
                new TreeMap<>(preset.registers()).headMap(REGISTERS_KEPT),
                Map.of(StackRegister.X, preset.stack().getOrDefault(StackRegister.X, Decimal.ZERO)),
                preset.format(),
                null);
    }
}
