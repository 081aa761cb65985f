package dev.tendigit.benchmarks;

import dev.tendigit.core.Calculator;
import java.util.Locale;

/** A benchmark program: its keys, its input, and the X that the real firmware ends with. */
public enum Workload {
    HP29C_COUNT("hp29c", "100000", "1.000000000E+05", "LBL 0 STO 0 CLX LBL 1 1 + DSZ GTO 1 RTN"),
    HP29C_RANDOM(
            "hp29c",
            "100000",
            "4.888943506E+04",
            "LBL 0 STO 0 CLX STO 1 LBL 1 PI + x^2 FRAC STO + 1 DSZ GTO 1 RCL 1 RTN"),
    HP29C_SAVAGE(
            "hp29c", "2499", "2.499976567E+03", "LBL 0 STO 0 RAD 1 LBL 1 x^2 SQRT LN e^x ATAN TAN 1 + DSZ GTO 1 RTN"),
    HP29C_QUEENS("hp29c", "8", "8.760000000E+02", """
            LBL 0 CLEAR REG STO .5
            LBL 1 RCL .3 RCL .5 x=y GTO 5 1 STO + .3 RCL .3 STO 0 RCL .5 STO i
            LBL 2 1 STO + .4 RCL .3 STO .2
            LBL 3 1 STO - .2 RCL .2 x=0 GTO 1 STO 0 RCL i RCL .3 STO 0 RDN RCL i - x=0 GTO 4
                  ABS RCL .3 RCL .2 - x!=y GTO 3
            LBL 4 RCL .3 STO 0 1 STO - i RCL i x!=0 GTO 2 1 STO - .3 RCL .3 x!=0 GTO 4
            LBL 5 RCL .4 RTN"""),
    HP65_RANDOM(
            "hp65",
            "100000",
            "4.888943506E+04",
            "LBL A STO 8 CLX STO 1 LBL 1 PI + x^2 FRAC STO + 1 DSZ GTO 1 RCL 1 RTN"),
    HP65_SAVAGE(
            "hp65", "2499", "2.499081506E+03", "LBL A STO 8 RAD 1 LBL 1 x^2 SQRT LN e^x ATAN TAN 1 + DSZ GTO 1 RTN"),
    HP29C_PRIMES("hp29c", "2000", "3.030000000E+02", """
            LBL 0 STO 1 0 STO 3
            LBL 1 RCL 1 GSB 2 STO + 3 1 STO - 1 RCL 1 x>y GTO 1 RCL 3 RTN
            LBL 2 2 STO 2
            LBL 3 RCL 1 RCL 2 x^2 x>y GTO 4 RCL 1 RCL 2 / FRAC x=0 RTN 1 STO + 2 GTO 3
            LBL 4 1 RTN"""),
    HP29C_COLLATZ("hp29c", "300", "1.416700000E+04", """
            LBL 0 STO 0 CLX STO 1 LBL 1 RCL 0 GSB 2 DSZ GTO 1 RCL 1 RTN
            LBL 2 1 x=y RTN STO + 1 RDN GSB 3 GTO 2
            LBL 3 2 / ENTER FRAC x=0 GTO 4 RDN 6 * 1 + RTN
            LBL 4 RDN RTN"""),
    HP65_COLLATZ("hp65", "300", "1.416700000E+04", """
            LBL A STO 8 CLX STO 1 LBL 1 RCL 8 B DSZ GTO 1 RCL 1 RTN
            LBL B 1 x=y RTN NOP STO + 1 RDN 2 / ENTER INT x=y GTO B RDN 6 * 1 + GTO B"""),
    HP67_RANDOM("hp67", "100000", "4.888943506E+04", """
            f SST A h STO CLX STO 1 f SST 1 h 2 + g 9 g . STO + 1 f STO GTO 1 RCL 1 h GTO"""),
    HP67_SAVAGE("hp67", "2499", "2.499976567E+03", """
            f SST A h STO h CHS 1 f SST 1 g 9 f 9 f 7 g 7 g 6 f 6 1 + f STO GTO 1 h GTO"""),
    HP67_COLLATZ("hp67", "300", "1.416700000E+04", """
            f SST A h STO CLX STO 1 f SST 1 h RCL f GTO 2 f STO GTO 1 RCL 1 h GTO f SST 2 1 g - h GTO STO + 1 h
            8 f GTO 3 GTO 2 f SST 3 2 / ENTER g . f - GTO 4 h 8 6 * 1 + h GTO f SST 4 h 8 h GTO"""),
    HP25_RANDOM("hp25", "100000", "4.888943506E+04", """
            STO 0 CLX STO 1 g . + g 2 g 1 STO + 1 1 STO - 0 RDN RCL 0 g / GTO 1 7 RDN GTO 0 4 RCL 1 GTO 0 0"""),
    HP25_SAVAGE("hp25", "2499", "2.499081506E+03", """
            STO 0 g EEX 1 g 2 f 2 f 7 g 7 g 6 f 6 1 STO - 0 + RCL 0 g / GTO 1 8 RDN GTO 0 4 RDN GTO 0 0"""),
    HP25_COLLATZ("hp25", "300", "1.416700000E+04", """
            STO 0 CLX STO 1 RCL 0 1 f / GTO 2 5 STO + 1 RDN 2 / ENTER g 1 g / GTO 2 3 RDN 6 * 1 + GTO 0 5 g R/S
            RDN GTO 0 5 STO - 0 RCL 0 g * GTO 0 5 RCL 1 GTO 0 0""");

    final String input;
    final String result;
    private final String model;
    private final String keys;

    Workload(String model, String input, String result, String keys) {
        this.model = model;
        this.input = input;
        this.result = result;
        this.keys = keys;
    }

    /** Such as {@code hp29c-count}. */
    String title() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A calculator with the program keyed in. */
    Calculator calculator() {
        Calculator calculator = Calculator.of(model);
        calculator.press(":prgm CLEAR PRGM " + keys + " :run");
        return calculator;
    }

    /** The keys that run it. */
    String start() {
        return switch (model) {
            case "hp29c" -> input + " GSB 0";
            case "hp25" -> "GTO 0 0 " + input + " R/S";
            default -> input + " A";
        };
    }
}
