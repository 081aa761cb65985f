package dev.tendigit.hp67.internal;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.ForeignSteps;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.peers.MemoryLayout;
import dev.tendigit.formats.spi.peers.Nonpareil;
import dev.tendigit.formats.spi.peers.Panamatik;
import dev.tendigit.formats.spi.peers.TeoCalc;
import dev.tendigit.formats.spi.peers.X11Calc;
import dev.tendigit.hp67.internal.files.GoPack;
import dev.tendigit.hp67.internal.files.Hp67Memory;
import dev.tendigit.hp67.internal.files.NonpareilCard;
import dev.tendigit.hp67.internal.files.Teenix;
import dev.tendigit.hp67.internal.files.X11Card;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the programs of the HP-67 and HP-97 are published, and other emulators' files for them. */
public final class Hp67Dialect implements ListingDialect {
    /** On each line, a step's name, and then the further spellings of these two calculators, without spaces. */
    private static final String SPELLINGS = """
            -x- prtx printx prx
            SPACE spc prtspc prtspace printspace
            STK prst prtstk prtstack printstack
            REG preg prtreg printreg
            W/DATA wdata wdta
            MERGE mrg
            H.MS+ hms+
            GRD grad
            PI π(pi)
            + add
            - subtract
            * multiply
            / divide""";

    private final MachineModel model = MachineModel.named("hp67");

    /** What is needed only to read a page. */
    private static final class Respellings {
        static final Map<String, String> BY_SPELLING = new HashMap<>();

        /** Each pattern with its replacement. The case of an operand matters: "DSZI" counts on I, and "DSZi" on (i). */
        static final Map<Pattern, String> WITH_OPERAND = Map.of(
                Pattern.compile("(?i)F ?(\\d) ?(?:set)? ?\\?"),
                "F? $1",
                Pattern.compile("((?i)[DI]SZ) ?I"),
                "$1",
                Pattern.compile("(?i:ST) ?([Ii]|\\(i\\))"),
                "STO $1",
                Pattern.compile("(?i:RC) ?([Ii]|\\(i\\))"),
                "RCL $1",
                Pattern.compile("(?i)\\*(LBL ?\\w)"),
                "$1",
                Pattern.compile("(?i)STx ?(\\d|i)"),
                "STO * $1",
                Pattern.compile("I"),
                "RCL I");

        /** "LBL f A" is LBL a. */
        static final Pattern SHIFTED_LABEL = Pattern.compile("(?i)\\*?(LBL|GSB|GTO) ?f ?([a-e])");

        static {
            SPELLINGS
                    .lines()
                    .map(line -> line.split(" ", -1))
                    .forEach(names -> Arrays.stream(names).skip(1).forEach(other -> BY_SPELLING.put(other, names[0])));
        }
    }

    @Override
    public MachineModel model() {
        return model;
    }

    @Override
    public List<Format> formats() {
        MemoryLayout memory = new Hp67Memory(model);
        // R0 to R9, then A to E and I, and then the secondary registers.
        List<Integer> registers = new ArrayList<>(model.registers());
        Collections.rotate(registers.subList(10, registers.size()), -10);
        String names = "RDN=RDOWN,LASTx=LastX,->P=R->P,->R=P->R,->H.MS=H->H.MS,->H=H.MS->H,x<>I=X<>I,";
        return List.of(
                new X11Card(model),
                new X11Calc(memory),
                new Nonpareil(memory),
                new NonpareilCard(model),
                new Teenix(model),
                new GoPack(),
                new TeoCalc(model, registers, List.of()),
                new Panamatik(
                        model,
                        new Panamatik.Particulars(
                                List.of("HP67", "HP97"),
                                List.of(".hp67"),
                                registers,
                                names,
                                "RCL S\\+",
                                "has no name for RCL Σ+",
                                "RCL Σ+")));
    }

    @Override
    public List<String> compatibleModels() {
        return List.of("hp97");
    }

    @Override
    public List<Map<String, List<Instruction>>> otherKeycodes() {
        return List.of(Hp97Keycodes.of(model));
    }

    @Override
    public String withPlainKeycodes(String line) {
        return Hp97Keycodes.withoutDashes(line);
    }

    /** The HP-97 has only the shift key f, so "f PAUSE" is PAUSE too. */
    @Override
    public List<String> readings(String name) {
        String shift = name.length() > 2 && name.charAt(1) == ' ' && "fghFGH".indexOf(name.charAt(0)) >= 0
                ? name.substring(0, 2)
                : "";
        String legend = respelt(name.substring(shift.length()));
        return shift.equalsIgnoreCase("f ") && legend.length() > 1
                ? List.of(shift + legend, legend)
                : List.of(respelt(name), shift + legend);
    }

    private static String respelt(String name) {
        Matcher label = Respellings.SHIFTED_LABEL.matcher(name);
        if (label.matches()) {
            return label.replaceFirst("$1 $2").toLowerCase(Locale.ROOT);
        }
        for (Map.Entry<Pattern, String> form : Respellings.WITH_OPERAND.entrySet()) {
            Matcher matcher = form.getKey().matcher(name);
            if (matcher.matches()) {
                return matcher.replaceFirst(form.getValue());
            }
        }
        return Respellings.BY_SPELLING.getOrDefault(
                name.toLowerCase(Locale.ROOT).replace(" ", ""), name);
    }

    /** The HP-67's FIX has no operand. */
    @Override
    public @Nullable String foreign(String row) {
        return row.matches(ForeignSteps.FORMAT_WITH_DIGITS)
                ? "is HP-41 or HP-29C code: on the HP-67, DSP sets the digits"
                : ForeignSteps.hasTwoDigitOperand(row) ? ForeignSteps.HP41 : null;
    }

    @Override
    public @Nullable String foreign(String row, List<String> rows) {
        String why = ForeignSteps.among(row, rows);
        return why == null && ForeignSteps.hasTwoDigitOperand(row) ? ForeignSteps.HP41 : why;
    }
}
