package dev.tendigit.hp65.internal;

import static dev.tendigit.core.StackRegister.LAST_X;
import static dev.tendigit.core.StackRegister.T;
import static dev.tendigit.core.StackRegister.Y;
import static dev.tendigit.core.StackRegister.Z;

import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import java.util.List;

/** How the HP-65 is programmed. */
final class Hp65RewriteRules implements RewriteRules {
    @Override
    public int skippedSteps() {
        return 2;
    }

    /** A letter key leaves a return point standing. A digit is reached by GTO and R/S, which change nothing at all. */
    @Override
    public int callsOnStarting(String label, int calls) {
        return Character.isDigit(label.charAt(0))
                ? calls
                : ReturnPoint.of(ReturnPoint.back(calls), ReturnPoint.Mode.STOP);
    }

    @Override
    public boolean startsAtTopWithoutLabel() {
        return true;
    }

    @Override
    public List<Idiom> idiomsFor(String name) {
        return switch (name) {
            case "x=0" -> List.of(againstZero("x=y"));
            case "x!=0" -> List.of(againstZero("x!=y"));
            case "x<0" -> List.of(againstZero("x>y"));
            case "x>0" ->
                List.of(
                        Idiom.of("0, x<>y, x>y").spoiling(Y, Z, T),
                        Idiom.of("0, x<>y, x>y").then("x<>y, RDN").spoiling(T));
            case "DSZ" -> List.of(Idiom.of("DSZ").provided(Idiom.Proviso.WHOLE_COUNTER), counting("-"));
            case "ISZ" -> List.of(counting("+"));
            case "y^x" -> List.of(Idiom.of("y^x").provided(Idiom.Proviso.POSITIVE_Y));
            case "%" ->
                List.of(
                        Idiom.of("100, /, *").spoiling(Y, Z, T, LAST_X),
                        Idiom.of("100, /, x<>y, *, LASTx, x<>y").spoiling(T, LAST_X));
            case "S+" -> List.of(summing("+"));
            case "S-" -> List.of(summing("-"));
            case "RCL S+" ->
                List.of(Idiom.of("RDN, CLX, RCL {13}, RUP, CLX, RCL {11}").spoiling(LAST_X));
            case "MEAN" -> List.of(statistic("RCL {13}, RCL {10}, /, RCL {11}, RCL {10}, /"));
            // LN fails unless n is above 1.
            case "SDEV" -> List.of(statistic("RCL {10}, 1, -, LN, " + deviation(13, 14) + ", " + deviation(11, 12)));
            default -> List.of();
        };
    }

    private static Idiom againstZero(String test) {
        return Idiom.of("0, " + test).then("RDN").spoiling(T);
    }

    /** The test holds unless the counter's magnitude is then below 1. */
    private static Idiom counting(String operator) {
        return Idiom.of("1, STO " + operator + " {r}, RCL {r}, ABS, x<>y, x<=y")
                .then("RDN, RDN")
                .spoiling(Z, T, LAST_X);
    }

    /** LAST X gives back each operand, so the stack never grows. */
    private static Idiom summing(String operator) {
        String steps = "STO # {11}, x^2, STO # {12}, CLX, LASTx, x<>y, STO # {13}, x^2, STO # {14}, CLX, LASTx,"
                + " *, STO # {15}, CLX, LASTx, 1, STO # {10}, CLX, RCL {10}";
        return Idiom.of(steps.replace("#", operator)).spoiling(LAST_X);
    }

    /** The two machines' divisions differ, very seldom, in the last digit. */
    private static Idiom statistic(String steps) {
        return Idiom.of(steps).spoiling(Z, T, LAST_X).approximate();
    }

    private static String deviation(int sum, int squares) {
        return "RCL {" + sum + "}, x^2, RCL {10}, /, RCL {" + squares + "}, -, 1, RCL {10}, -, /, ABS, SQRT";
    }
}
