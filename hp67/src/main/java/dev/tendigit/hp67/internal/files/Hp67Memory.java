package dev.tendigit.hp67.internal.files;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.CardKind;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadReport;
import dev.tendigit.formats.spi.peers.MemoryLayout;
import dev.tendigit.formats.spi.peers.MemoryWord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The firmware's 64 words: the primary registers, the steps from the top down, the secondary registers and the status. */
public final class Hp67Memory extends MemoryLayout {
    private static final int FIRST_STEPS = 0x2f;
    private static final int SECONDARY_REGISTERS = 0x30;
    private static final int STATUS = 0x3e;

    /** The bits of the processor's status register. */
    private static final int RAD = 1;

    private static final int GRD = 1 << 14;

    /** A one, the count of digits, the display's style, and a digit for each flag. */
    private static final Pattern MODES = Pattern.compile(".{6}1(\\d)(22|00|40)([01]{4})");

    public Hp67Memory(MachineModel model) {
        super(model, 64);
    }

    @Override
    protected int addressOfSteps(int index) {
        return FIRST_STEPS - index;
    }

    @Override
    protected int addressOfRegister(int number) {
        return number < 10 ? number : number - 10 + (number < 20 ? SECONDARY_REGISTERS : 0);
    }

    @Override
    protected boolean isPaddedInFiles() {
        return true;
    }

    @Override
    protected Preset readSettings(List<MemoryWord> words, InputFile source) {
        Matcher modes = MODES.matcher(words.get(STATUS).digits());
        if (!modes.matches()) {
            throw notThisModel(words.get(STATUS), source);
        }
        DisplayFormat format = new DisplayFormat(
                DisplayFormat.Style.values()[CardWords.STYLES.indexOf(modes.group(2))],
                Integer.parseInt(modes.group(1)));
        List<Integer> flags = model().flags().stream()
                .filter(flag -> modes.group(3).charAt(flag) == '1')
                .toList();
        return new Preset(Map.of(), Map.of(), format, null, flags, CardKind.PROGRAM);
    }

    @Override
    protected void writeSettings(Preset preset, String[] words) {
        DisplayFormat format = requireNonNullElse(preset.format(), DisplayFormat.FRESH);
        List<Integer> set = requireNonNullElse(preset.flags(), List.of());
        words[STATUS] = "0000001" + format.digits()
                + CardWords.STYLES.get(format.style().ordinal())
                + model().flags().stream()
                        .map(flag -> set.contains(flag) ? "1" : "0")
                        .collect(Collectors.joining());
    }

    @Override
    protected Preset afterPowerOn(Preset preset) {
        return preset.withStack(Map.of());
    }

    @Override
    protected Preset withProcessor(Preset preset, Map<String, MemoryWord> processor, ReadReport report) {
        Map<StackRegister, Decimal> stack = new HashMap<>(preset.stack());
        MemoryWord lastX = processor.get("m2");
        if (lastX != null) {
            stack.put(StackRegister.LAST_X, lastX.number(report));
        }
        MemoryWord status = processor.getOrDefault("s", new MemoryWord("0", 0));
        int bits = 0;
        if (status.digits().matches("\\p{XDigit}{1,4}")) {
            bits = Integer.parseInt(status.digits(), 16);
        } else {
            report.fault(
                    status.line(),
                    "the register s has four hexadecimal digits, unlike " + InputException.quote(status.digits()));
        }
        AngleMode angle = (bits & GRD) != 0 ? AngleMode.GRD : (bits & RAD) != 0 ? AngleMode.RAD : AngleMode.DEG;
        return new Preset(preset.registers(), stack, preset.format(), angle, preset.flags(), preset.card());
    }
}
