package dev.tendigit.formats;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One row of a listing, as its author would print it.
 *
 * @param name one of the spellings that published listings have for its steps
 */
record Printed(List<Instruction> steps, String name) {
    private static final Map<String, List<String>> SPELLINGS = table("""
            x<>y = X⇔Y | X<>Y | X <> Y | x><y | X<-->Y | x <=> y | x↔y
            RDN = R↓ | RDN | RDown | R down | roll dn | ROLL | ROLDN | Rv | R(down)
            RUP = R↑ | RUP | ROLUP
            ENTER = ENTER | ENTER↑ | ENTER^
            LASTx = LASTX | LSTx | LST X | LAST x
            * = × | * | x
            / = ÷ | /
            - = - | −
            x!=y = X≠Y | X NE Y? | X=/=Y | x!=y? | xNEy
            x!=0 = x≠0 | x!=0? | x<>0
            x<=y = x≤y | x<=y | X < = Y
            x=y = x=y | X = Y?
            x>y = X>Y | x>y?
            x=0 = x=0?
            SQRT = √x | SQRT | Sqr | √
            x^2 = x2 | X^2 | x²
            10^x = 10x | 10^x
            e^x = e^x | eᵡ
            y^x = Y^X | yX
            PI = π | pi
            FRAC = FRAC | FRC
            PAUSE = PAUSE | PSE
            ASIN = SIN-1
            ACOS = COS-1
            ATAN = TAN-1 | ATAN
            ->H = ->H | →H
            ->H.MS = ->H.MS | →H.MS
            ->R = ->R | →R
            ->P = ->P | →P
            S+ = Σ+ | E+ | SIGMA+
            S- = Σ- | E-
            RCL S+ = RCLE+ | RCL E+
            MEAN = xmean
            SDEV = s
            CLEAR S = CLSUM | CLE | CL E
            CLEAR REG = CLREG | CL REG | REG
            CLEAR STK = STK
            f-1 = f-1 | f⁻¹ | f −1
            SF 1 = SF1 | SF 1
            """);

    /** The HP-65's operations of several steps: their keys, the legend of the last key, and their own name. */
    private static final List<String> HP65_OPERATIONS =
            """
            f 9,SQRT,SQRT;f-1 9,SQRT,x^2;f 7,LN,LN;f-1 7,LN,e^x;f 8,LOG,LOG;f-1 8,LOG,10^x;f 4,SIN,SIN;\
            f-1 4,SIN,ASIN;f 5,COS,COS;f-1 6,TAN,ATAN;f .,INT,INT;f-1 .,INT,FRAC;f 1,->P,->P;g 2,PI,PI;\
            g 4,1/x,1/x;g 5,y^x,y^x;g 6,ABS,ABS;g .,DSZ,DSZ;g CHS,RAD,RAD;f EEX,CLEAR REG,CLEAR REG;\
            f CHS,CLEAR STK,CLEAR STK;f -,SF 1,SF 1;f +,TF 1,TF 1;LBL A,A,LBL A;LBL 3,3,LBL 3;GTO 1,1,GTO 1;\
            GTO E,E,GTO E;STO 9,9,STO 9;RCL 9,9,RCL 9;STO + 3,3,STO + 3;STO * 8,8,STO * 8;DSP . 1,1,DSP . 1\
            """.lines().flatMap(line -> Arrays.stream(line.split(";", -1))).toList();

    private static Map<String, List<String>> table(String text) {
        return text.lines()
                .map(line -> line.split(" = ", 2))
                .collect(Collectors.toMap(row -> row[0], row -> List.of(row[1].split(" \\| ", -1))));
    }

    String keycodes() {
        return steps.stream().map(Instruction::keycodes).collect(Collectors.joining(" "));
    }

    /** A random program that starts with a label, with a row for each step or else for each operation. */
    static List<Printed> program(Model model, boolean rowIsStep, Random random) {
        List<Printed> rows = new ArrayList<>();
        int length = 4 + random.nextInt(random.nextBoolean() ? 12 : model.capacity() - 7);
        boolean hp67 = model.id().equals("hp67");
        boolean hp65 = model.id().equals("hp65");
        for (int steps = 0; steps < length; steps = stepsOf(rows).size()) {
            if (hp65 && (steps == 0 || random.nextBoolean())) {
                rows.addAll(operation(
                        model, steps == 0 ? "LBL A,A,LBL A" : pick(HP65_OPERATIONS, random), rowIsStep, random));
            } else {
                Instruction step = steps == 0 && model.id().equals("hp29c")
                        ? stepOf(model, "g GTO 1")
                        : steps == 0 && hp67 ? stepOf(model, "f SST A") : pick(model.instructions(), random);
                if (!step.keys().matches("f|g|f-1|STO|RCL|LBL|GTO|DSP")) {
                    String shift =
                            step.keys().matches("[fgh] .*") && !step.mnemonic().equals("NOP2") && random.nextBoolean()
                                    ? step.keys().substring(0, 2)
                                    : "";
                    String name = spell(step.mnemonic(), random);
                    // On the HP-67 a bare REG shows the registers, and STO 03 is a sign of the HP-41.
                    boolean misleading = hp67 && name.matches("REG|.* \\W?0\\d|.*x0\\d");
                    rows.add(new Printed(List.of(step), shift + (misleading ? step.mnemonic() : name)));
                }
            }
        }
        Instruction end = model.instructions().stream()
                .filter(step -> step.mnemonic().equals("RTN"))
                .findFirst()
                .orElseGet(() -> stepOf(model, "R/S"));
        rows.add(new Printed(List.of(end), end.mnemonic()));
        return rows;
    }

    private static List<Printed> operation(Model model, String operation, boolean rowIsStep, Random random) {
        String[] parts = operation.split(",", -1);
        List<Instruction> steps = Arrays.stream(parts[0].split(" ", -1))
                .map(key -> stepOf(model, key))
                .toList();
        if (!rowIsStep) {
            return List.of(new Printed(steps, spell(parts[2], random)));
        }
        return IntStream.range(0, steps.size())
                .mapToObj(i -> new Printed(
                        steps.subList(i, i + 1),
                        spell(
                                i == steps.size() - 1 && random.nextBoolean()
                                        ? parts[1]
                                        : steps.get(i).keys(),
                                random)))
                .toList();
    }

    static List<Instruction> stepsOf(List<Printed> rows) {
        return rows.stream().flatMap(row -> row.steps().stream()).toList();
    }

    /** These keys, with a row for each step. */
    static List<Printed> keyed(Model model, String keys) {
        Calculator calculator = model.newCalculator();
        calculator.press(":prgm CLEAR PRGM " + keys);
        return calculator.program().instructions().stream()
                .map(step -> new Printed(List.of(step), step.mnemonic()))
                .toList();
    }

    private static Instruction stepOf(Model model, String keys) {
        return model.instructions().stream()
                .filter(step -> step.keys().equals(keys))
                .findFirst()
                .orElseThrow();
    }

    private static String spell(String mnemonic, Random random) {
        Matcher register =
                Pattern.compile("(STO|RCL|GTO|GSB) (?:([-+*/]) )?(\\.?\\d|i)").matcher(mnemonic);
        if (!register.matches()) {
            return pick(SPELLINGS.getOrDefault(mnemonic, List.of(mnemonic)), random);
        }
        String key = register.group(1);
        String sign = register.group(2) == null ? "" : spell(register.group(2), random);
        String operand = register.group(3);
        List<String> forms = new ArrayList<>(List.of(
                key + " " + sign + (sign.isEmpty() ? "" : " ") + operand,
                key + sign + operand,
                key + sign + " " + operand));
        if (operand.equals("i")) {
            forms.addAll(List.of(key + sign + "(i)", key + sign + " (i)"));
        } else if (!key.startsWith("G")) {
            forms.add(key + " " + sign + (operand.length() == 1 ? "0" : "") + operand);
            forms.add(
                    sign.matches("[-+]") || (sign.isEmpty() && operand.length() > 1)
                            ? key.substring(0, 2)
                                    + sign
                                    + (operand.length() == 1 ? " " + operand : operand.replace(".", ". "))
                            : key + " " + sign + operand);
        }
        return pick(forms, random);
    }

    static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
