package dev.tendigit.workshop.internal.translate;

import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.workshop.internal.draft.Line;
import dev.tendigit.workshop.internal.draft.Repertoire;
import java.util.ArrayList;
import java.util.List;

/** Adds what puts lift into the state that each instruction needs, and what keeps a number apart from the next step. */
final class Lifting {
    private final Repertoire target;
    private final List<Line> lines = new ArrayList<>();
    private LiftState lift = LiftState.AS_IT_IS;

    private Lifting(Repertoire target) {
        this.target = target;
    }

    static List<Line> of(List<Piece> pieces, Repertoire target) {
        Lifting lifting = new Lifting(target);
        for (Piece piece : pieces) {
            lifting.before(piece)
                    .forEach(effect ->
                            lifting.add(target.doing(effect).from(piece.line().origin())));
            lifting.add(piece.line());
        }
        return lifting.lines;
    }

    private List<Effect> before(Piece piece) {
        Operation operation = piece.line().operation();
        boolean numberOpen = !lines.isEmpty() && lines.get(lines.size() - 1).isTyped();
        boolean wrong = piece.lift() != LiftState.AS_IT_IS && piece.lift() != lift;
        if (LiftState.isHeededBy(operation)) {
            if (wrong && piece.lift() == LiftState.DISABLED) {
                return List.of(Effect.CLEAR_X);
            }
            // ENTER lifts, and lets the number overwrite the copy.
            return wrong || (numberOpen && piece.line().isTyped()) ? List.of(Effect.ENTER) : List.of();
        }
        List<Effect> twoExchanges = List.of(Effect.EXCHANGE, Effect.EXCHANGE);
        boolean enables = piece.lift() == LiftState.ENABLED;
        if (enables && lift.after(operation) != LiftState.ENABLED) {
            return twoExchanges;
        }
        if (numberOpen && (piece.is(Effect.NEGATE) || (enables && operation.lift() == Lift.PROMPT))) {
            return target.all(Effect.NOTHING).isEmpty() ? twoExchanges : List.of(Effect.NOTHING);
        }
        return List.of();
    }

    /** Nothing is known after a label, a call or a stop, beyond what the last instruction on the way there settles. */
    private void add(Line line) {
        lines.add(line);
        if (line.is(Control.GO_SUB)) {
            lift = LiftState.AS_IT_IS.after(target.doing(Control.RETURN).operation());
        } else if (line.is(Control.STOP)) {
            lift = LiftState.AS_IT_IS;
        } else if (line.isTyped()) {
            lift = LiftState.ENABLED;
        } else if (!line.is(Control.GO_TO)) {
            lift = (line.is(Control.LABEL) ? LiftState.AS_IT_IS : lift).after(line.operation());
        }
    }
}
