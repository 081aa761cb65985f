package dev.tendigit.workshop.translate.internal;

import static dev.tendigit.core.StackRegister.LAST_X;
import static dev.tendigit.core.StackRegister.T;
import static dev.tendigit.core.StackRegister.Y;
import static dev.tendigit.core.StackRegister.Z;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The idioms for operations that several models have and others lack. One model's own are in its rewrite rules. */
final class CommonIdioms {
    /** By the outcomes for which they hold, one bit each from the right for X below, equal and above. */
    static final List<String> RELATIONS = List.of("", "<", "=", "<=", ">", "!=", ">=");

    /** The first root fails for a negative number, and the second for a fraction. */
    private static final String FACTORIAL = "STO {b}, SQRT, CLX, LASTx, FRAC, CHS, SQRT, CLX, 1, STO {a},"
            + " LBL :again, CLX, RCL {b}, x=0, GTO :done, STO * {a}, CLX, 1, STO - {b}, GTO :again,"
            + " LBL :done, CLX, RCL {a}";

    private static final Map<Formula, String> OPERATORS =
            Map.of(Formula.SUM, "+", Formula.DIFFERENCE, "-", Formula.PRODUCT, "*", Formula.QUOTIENT, "/");

    private CommonIdioms() {}

    /** The idioms for an operation of a model with these rules. */
    static List<Idiom> of(Operation operation, RewriteRules rules) {
        Action action = operation.action();
        if (action instanceof Control control) {
            return switch (control) {
                case IF_FLAG_ON ->
                    List.of(Idiom.of("RCL {r}, x!=0").then("RDN").spoiling(T), againstPushedZero("RCL {r}, 0, x!=y"));
                case IF_FLAG_OFF ->
                    List.of(Idiom.of("RCL {r}, x=0").then("RDN").spoiling(T), againstPushedZero("RCL {r}, 0, x=y"));
                case IF_FLAG_ON_CLEARING ->
                    List.of(
                            Idiom.of("RCL {r}, STO - {r}, x!=0").then("RDN").spoiling(T),
                            againstPushedZero("RCL {r}, STO - {r}, 0, x!=y"));
                case COUNT_DOWN, COUNT_UP -> counting(operation);
                default -> List.of();
            };
        }
        return action instanceof Effect effect
                ? switch (effect) {
                    case ROLL_UP -> List.of(Idiom.of("RDN, RDN, RDN"));
                    case CLEAR_STACK -> List.of(Idiom.of("CLX, ENTER, ENTER, ENTER"));
                    case SET_FLAG -> List.of(Idiom.of("1, STO {r}, RDN").spoiling(T));
                    case CLEAR_FLAG -> List.of(Idiom.of("0, STO {r}, RDN").spoiling(T));
                    case EXCHANGE_WITH_REGISTER ->
                        List.of(Idiom.of("RCL {r}, x<>y, STO {r}, RDN").spoiling(T));
                    case STORE_RESULT ->
                        List.of(Idiom.of("RCL {r}, x<>y, "
                                        + OPERATORS.get(operation.function().formula()) + ", STO {r}, CLX, LASTx")
                                .spoiling(T, LAST_X));
                    default -> of(operation.function().formula(), rules);
                }
                : List.of();
    }

    private static List<Idiom> of(Formula formula, RewriteRules rules) {
        Idiom power = Idiom.of("y^x").provided(Idiom.Proviso.POSITIVE_Y);
        return switch (formula) {
            case POWER -> List.of(power);
            // LN fails for just those values of Y for which this power does.
            case POWER_OF_POSITIVE -> List.of(power, Idiom.of("x<>y, LN, CLX, LASTx, x<>y, y^x"));
            case FACTORIAL -> List.of(Idiom.of(FACTORIAL).spoiling(LAST_X).approximate());
            case PERCENT ->
                List.of(
                        Idiom.of("100, /, *").spoiling(Y, Z, T, LAST_X),
                        Idiom.of("100, /, x<>y, *, LASTx, x<>y").spoiling(T, LAST_X));
            case SIGMA_PLUS -> List.of(summing("+", rules));
            case SIGMA_MINUS -> List.of(summing("-", rules));
            case SUMS -> List.of(Idiom.of("CLX, RCL {Y}, x<>y, CLX, RCL {X}").spoiling(LAST_X));
            case MEANS -> List.of(statistic("RCL {Y}, RCL {N}, /, RCL {X}, RCL {N}, /"));
            // LN fails unless n is above 1.
            case DEVIATIONS -> List.of(statistic("RCL {N}, 1, -, LN, " + deviation("Y") + ", " + deviation("X")));
            default -> List.of();
        };
    }

    /** The ways of asking whether X compares in one of these ways with Y, or with zero. */
    static List<Idiom> comparing(int outcomes, boolean againstY) {
        String same = "x" + RELATIONS.get(outcomes);
        String mirrored = "x" + RELATIONS.get(Integer.reverse(outcomes) >>> (Integer.SIZE - 3));
        if (againstY) {
            return List.of(
                    Idiom.of(same + "y"), Idiom.of("x<>y, " + mirrored + "y").then("x<>y"));
        }
        return List.of(
                Idiom.of(same + "0"),
                Idiom.of("0, " + mirrored + "y").then("RDN").spoiling(T),
                Idiom.of("0, x<>y, " + same + "y").spoiling(Y, Z, T),
                Idiom.of("0, x<>y, " + same + "y").then("x<>y, RDN").spoiling(T));
    }

    static Idiom clearing(Places registers) {
        String stores = registers.registerNumbers().stream()
                .map(number -> "STO {" + number + "}, ")
                .collect(Collectors.joining());
        return Idiom.of("0, " + stores + "RDN").spoiling(T);
    }

    private static Idiom againstPushedZero(String steps) {
        return Idiom.of(steps).then("RDN, RDN").spoiling(Z, T);
    }

    /** The test holds unless the counter's magnitude is then below 1. A counter with other rules agrees on whole numbers. */
    private static List<Idiom> counting(Operation counter) {
        String count = "1, STO " + (counter.action() == Control.COUNT_DOWN ? "-" : "+") + " {r}, RCL {r}, ABS, ";
        return Stream.of("x>=y", "x<>y, x<=y")
                .map(test -> Idiom.of(count + test)
                        .then("RDN, RDN")
                        .spoiling(Z, T, LAST_X)
                        .provided(counter.number() == Packed.ONE ? Idiom.Proviso.NONE : Idiom.Proviso.WHOLE_COUNTER))
                .toList();
    }

    /** LAST X gives back each operand, so the stack never grows. */
    private static Idiom summing(String operator, RewriteRules rules) {
        String squareOfY = rules.sums().containsKey(RewriteRules.Sum.YY) ? " x^2, STO # {YY}, CLX, LASTx," : "";
        String steps = "STO # {X}, x^2, STO # {XX}, CLX, LASTx, x<>y, STO # {Y}," + squareOfY
                + " *, STO # {XY}, CLX, LASTx, 1, STO # {N}, CLX, RCL {N}";
        return Idiom.of(steps.replace("#", operator)).spoiling(LAST_X);
    }

    /** The models' divisions differ, very seldom, in the last digit. */
    private static Idiom statistic(String steps) {
        return Idiom.of(steps).spoiling(Z, T, LAST_X).approximate();
    }

    private static String deviation(String sum) {
        return "RCL {#}, x^2, RCL {N}, /, RCL {##}, -, 1, RCL {N}, -, /, ABS, SQRT".replace("#", sum);
    }
}
