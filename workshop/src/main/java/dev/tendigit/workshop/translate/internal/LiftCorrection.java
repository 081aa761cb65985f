package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.rewriting.RewriteRules;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds what puts lift into the state that each instruction needs, and what keeps a number apart from the next step. */
final class LiftCorrection {
    private final InstructionCatalog target;
    private final List<ProgramLine> lines = new ArrayList<>();

    /** The last line that takes a step. */
    private @Nullable ProgramLine last;

    /** Whether X may be minus zero, and whether an underflow may be pending. */
    private boolean signed;

    private boolean underflowed;
    private LiftState lift = LiftState.AS_IT_IS;

    private LiftCorrection(InstructionCatalog target) {
        this.target = target;
    }

    static List<ProgramLine> of(List<TargetInstruction> code, InstructionCatalog target) {
        LiftCorrection correction = new LiftCorrection(target);
        for (TargetInstruction instruction : code) {
            correction
                    .before(instruction)
                    .forEach(effect -> correction.add(
                            target.doing(effect).from(instruction.line().origin())));
            if (correction.isAffected(instruction.line())) {
                correction.add(
                        target.doing(Effect.NOTHING).from(instruction.line().origin()));
            }
            correction.add(instruction.line());
        }
        return correction.lines;
    }

    private List<Effect> before(TargetInstruction instruction) {
        Operation operation = instruction.line().operation();
        boolean numberOpen = last != null && last.isTyped();
        boolean wrong = instruction.lift() != LiftState.AS_IT_IS && instruction.lift() != lift;
        if (LiftState.isHeededBy(operation)) {
            if (wrong && instruction.lift() == LiftState.DISABLED) {
                return List.of(Effect.CLEAR_X);
            }
            // ENTER lifts, and lets the number overwrite the copy.
            return wrong || (numberOpen && instruction.line().isTyped()) ? List.of(Effect.ENTER) : List.of();
        }
        List<Effect> twoExchanges = List.of(Effect.EXCHANGE, Effect.EXCHANGE);
        boolean enables = instruction.lift() == LiftState.ENABLED;
        if (enables && lift.after(operation) != LiftState.ENABLED) {
            return twoExchanges;
        }
        if (numberOpen && (instruction.is(Effect.NEGATE) || (enables && operation.lift() == Lift.PROMPT))) {
            return target.all(Effect.NOTHING).isEmpty() ? twoExchanges : List.of(Effect.NOTHING);
        }
        return List.of();
    }

    /** Whether the steps before a line would change what it does, unless a NOP comes between. */
    private boolean isAffected(ProgramLine line) {
        RewriteRules rules = target.rewriteRules();
        boolean joins = target.model().runsWithNumberOpen()
                && (last == null || last.is(Control.STOP))
                && (line.isTyped() || line.is(Effect.NEGATE));
        boolean halts = underflowed
                && line.steps().stream()
                        .anyMatch(step -> step.instruction()
                                .equals(target.doing(EntryKey.EEX)
                                        .steps()
                                        .get(0)
                                        .instruction()));
        return joins || halts || (signed && rules.heedsMinusZero(line.operation()));
    }

    /** Nothing is known after a label, a call or a stop, beyond what the last instruction on the way there settles. */
    private void add(ProgramLine line) {
        lines.add(line);
        if (line.size() > 0) {
            last = line;
            signed = line.is(Effect.NEGATE) || (signed && line.is(Control.PAUSE));
            underflowed = (line.isTyped() || line.is(Effect.NEGATE))
                    ? underflowed
                    : target.leavesUnderflowPending(line.operation());
        }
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
