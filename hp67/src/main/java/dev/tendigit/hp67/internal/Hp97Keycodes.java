package dev.tendigit.hp67.internal;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The keycodes that the HP-97 prints. A dash marks its right-hand keyboard, and takes the place of a space. */
final class Hp97Keycodes {
    /** Each key's code, its legend, and its legend after f. An underscore stands for none. */
    private static final String KEYS = """
            11 A a,12 B b,13 C c,14 D d,15 E e,\
            21 LBL SF,22 GTO CF,23 GSB F?,24 RTN RND,25 _ DSZ,26 _ ISZ,\
            31 y^x ABS,32 LN LOG,33 e^x 10^x,34 ->P INT,35 STO ->H.MS,36 RCL ->H,\
            41 SIN ASIN,42 COS ACOS,43 TAN ATAN,44 ->R FRAC,45 (i) D->R,46 I R->D,\
            51 R/S PAUSE,52 1/x N!,53 x^2 MEAN,54 SQRT SDEV,55 % %CH,56 S+ S-,\
            -11 FIX SPACE,-12 SCI _,-13 ENG REG,-14 -x- STK,\
            -21 ENTER DEG,-22 CHS RAD,-23 EEX GRD,-24 / PI,\
            -31 RDN RUP,-32 _ x!=y,-33 _ x=y,-34 _ x>y,-35 * x<=y,\
            -41 x<>y x<>I,-42 _ x!=0,-43 _ x=0,-44 _ x>0,-45 - x<0,\
            -51 CLX P<>S,-53 _ CLRG,-55 + H.MS+,\
            -61 _ W/DATA,-62 . MERGE,-63 DSP LASTx""";

    private static final String SHIFT = "16 ";

    /**
     * Keycodes with a dash, after a step's number and its name: "005 ST+0 35-55 00". The row must stand where a row does,
     * since in "LBL A 100 x -24 + RTN" the dash is a minus.
     */
    private static final Pattern DASHED = Pattern.compile(
            "((?:\\b0\\d\\d?|(?<=^\\s?|\\s\\s|\\t)\\d{1,3}|(?<=\\d\\d )\\d{3})\\W?\\s+\\S+(?: \\S+){0,2}?\\s+(?:\\d\\d)?)[-−–]"
                    + "(?=[1-6]\\d(?: \\d\\d)?(?:$|\\s\\s|\\t| (?:\\d{3}|\\p{L}\\p{Ll}{2}|[;#(]|//|\\*{3})))");

    private Hp97Keycodes() {}

    /** The instructions by their keycodes without dashes. Where two then look alike, the name beside them decides. */
    static Map<String, List<Instruction>> of(MachineModel model) {
        Map<String, String> codes = new HashMap<>();
        for (String key : KEYS.split(",", -1)) {
            String[] parts = key.split(" ", -1);
            codes.put(parts[1], parts[0].replace("-", ""));
            codes.put(parts[2], SHIFT + parts[0].replace("-", ""));
        }
        return model.instructions().stream()
                .collect(Collectors.groupingBy(step -> Arrays.stream(legends(step))
                        .map(legend -> codes.getOrDefault(legend, "0" + legend))
                        .collect(Collectors.joining(" "))));
    }

    /** The HP-97 spells out the I of DSZ I. */
    private static String[] legends(Instruction step) {
        return step.mnemonic()
                .replace("CLEAR REG", "CLRG")
                .replaceFirst("^[DI]SZ$", "$0 I")
                .split(" ", -1);
    }

    static String withoutDashes(String line) {
        return line.length() > 10_000 || !(line.contains("-") || line.contains("−") || line.contains("–"))
                ? line
                : DASHED.matcher(line).replaceAll("$1 ");
    }
}
