package dev.tendigit.hp25.internal;

import static dev.tendigit.core.StackRegister.LAST_X;
import static dev.tendigit.core.StackRegister.T;
import static dev.tendigit.core.StackRegister.Z;

import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How the HP-25 is programmed. */
final class Hp25RewriteRules implements RewriteRules {
    @Override
    public boolean haltsInExponentAfterUnderflow() {
        return true;
    }

    @Override
    public boolean heedsMinusZero(Operation own) {
        Formula formula = own.function().formula();
        return own.action() == Conditional.X_IS_NEGATIVE
                || own.action() == Conditional.X_IS_NOT_NEGATIVE
                || formula == Formula.SQUARE_ROOT
                || formula == Formula.TO_POLAR;
    }

    @Override
    public Map<Sum, Integer> sums() {
        return Map.of(Sum.N, 3, Sum.Y, 4, Sum.XY, 5, Sum.XX, 6, Sum.X, 7);
    }

    @Override
    public List<Idiom> idiomsFor(Operation own) {
        return switch (own.function().formula()) {
            case MEAN ->
                List.of(Idiom.of("CLX, RCL {X}, RCL {N}, /").spoiling(T, LAST_X).approximate());
            case DEVIATION ->
                List.of(Idiom.of("CLX, RCL {X}, x^2, RCL {N}, /, RCL {XX}, -, RCL {N}, 1, -, /, ABS, SQRT")
                        .spoiling(Z, T, LAST_X)
                        .approximate());
            default -> List.of();
        };
    }

    @Override
    public Optional<String> quirkOf(Operation own) {
        return Optional.ofNullable(
                switch (own.function().formula()) {
                    case TO_POLAR -> "the HP-25 gives the negative x axis an angle of -180 degrees, not 180";
                    case TO_HMS, TO_HOURS -> "the HP-25 gives an error for 100000 hours or more";
                    default -> own.action() == Effect.ENG ? "the HP-25 shows ENG n with n + 3 digits, not n + 1" : null;
                });
    }
}
