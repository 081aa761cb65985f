package dev.tendigit.hp29c.internal;

import static dev.tendigit.core.StackRegister.LAST_X;
import static dev.tendigit.core.StackRegister.T;

import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import dev.tendigit.core.spi.ring.ReturnStack;
import java.util.List;

/** How the HP-29C is programmed. */
final class Hp29cRewriteRules implements RewriteRules {
    /** The first root fails for a negative number, and the second for a fraction. */
    private static final String FACTORIAL = "STO {b}, SQRT, CLX, LASTx, FRAC, CHS, SQRT, CLX, 1, STO {a},"
            + " LBL :again, CLX, RCL {b}, x=0, GTO :done, STO * {a}, CLX, 1, STO - {b}, GTO :again,"
            + " LBL :done, CLX, RCL {a}";

    @Override
    public int skippedSteps() {
        return 1;
    }

    @Override
    public int callsOnStarting(String label, int calls) {
        return ReturnStack.EMPTY;
    }

    @Override
    public boolean startsAtTopWithoutLabel() {
        return false;
    }

    @Override
    public List<Idiom> idiomsFor(String name) {
        return switch (name) {
            case "RUP" -> List.of(Idiom.of("RDN, RDN, RDN"));
            case "CLEAR STK" -> List.of(Idiom.of("CLX, ENTER, ENTER, ENTER"));
            case "SF" -> List.of(Idiom.of("1, STO {r}, RDN").spoiling(T));
            case "CF" -> List.of(Idiom.of("0, STO {r}, RDN").spoiling(T));
            case "TF" -> List.of(Idiom.of("RCL {r}, x!=0").then("RDN").spoiling(T));
            case "TF OFF" -> List.of(Idiom.of("RCL {r}, x=0").then("RDN").spoiling(T));
            case "DSZ" -> List.of(Idiom.of("DSZ").provided(Idiom.Proviso.WHOLE_COUNTER));
            // LN fails for just those values of Y for which the other power does.
            case "y^x" ->
                List.of(
                        Idiom.of("y^x").provided(Idiom.Proviso.POSITIVE_Y),
                        Idiom.of("x<>y, LN, CLX, LASTx, x<>y, y^x"));
            case "n!" -> List.of(Idiom.of(FACTORIAL).spoiling(LAST_X).approximate());
            default -> List.of();
        };
    }
}
