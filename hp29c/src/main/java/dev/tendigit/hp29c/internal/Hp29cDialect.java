package dev.tendigit.hp29c.internal;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.ForeignSteps;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.peers.MemoryLayout;
import dev.tendigit.formats.spi.peers.Nonpareil;
import dev.tendigit.formats.spi.peers.Panamatik;
import dev.tendigit.formats.spi.peers.X11Calc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The HP-19C, whose programs the HP-29C runs, and the HP-25, whose listings only look like its own. */
public final class Hp29cDialect implements ListingDialect {
    /** The HP-29C's keycodes, each with the HP-19C's for the same key. */
    private static final String HP19C_KEYCODES =
            "21=11 22=12 12=13 13=14 11=15 14=16 15=25 31=21 32=22 33=23 34=24 25=35 23=45 24=55";

    private static final Pattern PRINTER = Pattern.compile(
            "(?i)(?:[fg] )?(?:(?:PR|PRT|PRINT) ?(?:X|ST|STK|STACK|SPC|SPACE|REG|E|[Σσ∑])|PREG|SPC)|-x-");
    private static final Pattern HP25 =
            Pattern.compile("(?i)(?:[fg] )?(?:GTO ?[1-4]\\d|x ?< ?y\\??|x ?(?:≥|>=) ?[y0]\\??)|1[45] 0\\d|13 [1-4]\\d");

    private final MachineModel model = MachineModel.named("hp29c");

    @Override
    public MachineModel model() {
        return model;
    }

    @Override
    public boolean isFirstChoice() {
        return true;
    }

    @Override
    public List<Format> formats() {
        MemoryLayout memory = new Hp29cMemory(model);
        String names = "RDN=ROLL,LASTx=LastX,";
        return List.of(
                new X11Calc(memory),
                new Nonpareil(memory),
                new Panamatik(
                        model,
                        new Panamatik.Particulars(
                                List.of("HP29", "HP19"),
                                List.of(".hp25", ".hp29", ".hp19"),
                                IntStream.range(0, 16).boxed().toList(),
                                names,
                                "STO \\.1",
                                "writes STO .1 as STO .0 when it saves",
                                "")));
    }

    @Override
    public List<String> compatibleModels() {
        return List.of("hp19c");
    }

    @Override
    public List<Map<String, List<Instruction>>> otherKeycodes() {
        Map<String, List<Instruction>> table = new HashMap<>();
        for (Instruction instruction : model.instructions()) {
            String keycodes = Arrays.stream(instruction.keycodes().split(" ", -1))
                    .map(Hp29cDialect::onHp19c)
                    .collect(Collectors.joining(" "));
            // Sources disagree on which of three keys carry FIX, SCI and ENG, so the name beside the codes decides.
            boolean format = instruction.mnemonic().matches("(FIX|SCI|ENG) \\d");
            for (String key : format ? List.of("13", "14", "15") : List.of("")) {
                table.computeIfAbsent(
                                format ? "16 " + key + keycodes.substring(5) : keycodes, codes -> new ArrayList<>())
                        .add(instruction);
            }
        }
        return List.of(table);
    }

    /** The four lower rows are the same on both, but stand one row higher on the HP-19C. */
    private static String onHp19c(String keycode) {
        int at = HP19C_KEYCODES.indexOf(keycode + "=");
        if (at >= 0) {
            return HP19C_KEYCODES.substring(at + 3, at + 5);
        }
        return keycode.charAt(0) >= '4' ? Integer.toString(Integer.parseInt(keycode) - 10) : keycode;
    }

    @Override
    public boolean prints(String name) {
        return PRINTER.matcher(name).matches();
    }

    @Override
    public String printer() {
        return "the HP-19C's printer";
    }

    @Override
    public @Nullable String foreign(String row) {
        return HP25.matcher(row).matches() ? "is HP-25 code, which the HP-29C does not run" : null;
    }

    /** Only the HP-41 has "STO 01" or "FIX 2" beside "LBL A". */
    @Override
    public @Nullable String foreign(String row, List<String> rows) {
        boolean hp41 = ForeignSteps.hasTwoDigitOperand(row) || row.matches(ForeignSteps.FORMAT_WITH_DIGITS);
        return hp41 && ForeignSteps.hasLetterLabel(rows) ? ForeignSteps.HP41 : ForeignSteps.among(row, rows);
    }
}
