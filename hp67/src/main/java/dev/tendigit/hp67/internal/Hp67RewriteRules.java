package dev.tendigit.hp67.internal;

import static dev.tendigit.core.StackRegister.LAST_X;
import static dev.tendigit.core.StackRegister.T;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How the HP-67 is programmed. */
final class Hp67RewriteRules implements RewriteRules {
    @Override
    public Map<Sum, Integer> sums() {
        return Map.of(Sum.X, 14, Sum.XX, 15, Sum.Y, 16, Sum.YY, 17, Sum.XY, 18, Sum.N, 19);
    }

    @Override
    public Set<Integer> inputFlags() {
        return Set.of(Hp67Instructions.DATA_ENTRY_FLAG);
    }

    @Override
    public List<Idiom> idiomsFor(Operation own) {
        return switch (own.function().formula()) {
            case PERCENT_CHANGE -> nearly("x<>y, -, LASTx, /, LASTx, x<>y, 100, *", T, LAST_X);
            case DEGREES_TO_RADIANS -> nearly("180, /, PI, *", T, LAST_X);
            case RADIANS_TO_DEGREES -> nearly("PI, /, 180, *", T, LAST_X);
            case HMS_SUM -> nearly("->H, x<>y, ->H, +, ->H.MS", LAST_X);
            default -> List.of();
        };
    }

    private static List<Idiom> nearly(String steps, StackRegister... spoiled) {
        return List.of(Idiom.of(steps).spoiling(spoiled).approximate());
    }
}
