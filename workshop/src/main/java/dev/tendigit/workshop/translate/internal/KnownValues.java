package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Footprint;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.core.spi.operation.StackMove;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.rewriting.ForwardFlow;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import java.util.Map;
import java.util.Set;

/**
 * What is known of the numbers before an instruction, on every way to it. The user may change any of them at a stop.
 *
 * @param modest the places that hold a typed number which is far from the ends of the range
 * @param negated the places that, on some way, hold a number which the program has given a minus sign
 * @param inexact the places whose last digits may differ between the machines
 */
record KnownValues(Places whole, Places positive, Places modest, Places negated, Places inexact) {
    private static final int MODEST_EXPONENT = 9;
    private static final KnownValues NONE =
            new KnownValues(Places.NONE, Places.NONE, Places.NONE, Places.NONE, Places.NONE);
    private static final Set<MathFunction> KEEP_WHOLE = Set.of(
            SharedFunction.ADD,
            SharedFunction.SUBTRACT,
            SharedFunction.MULTIPLY,
            SharedFunction.SQUARE,
            SharedFunction.ABSOLUTE);
    private static final Set<MathFunction> KEEP_POSITIVE = Set.of(
            SharedFunction.ADD,
            SharedFunction.MULTIPLY,
            SharedFunction.SQUARE,
            SharedFunction.ABSOLUTE,
            SharedFunction.SQUARE_ROOT);

    /** What is known before each instruction. */
    static Map<Node, KnownValues> of(OriginalProgram original, InstructionCatalog target) {
        Graph graph = original.graph();
        return ForwardFlow.solve(
                graph,
                NONE,
                (before, operation, lift) -> before.after(operation, lift, isInexact(operation, original, target)),
                NONE::or,
                KnownValues::or);
    }

    /** Divisions differ so seldom that they are noted only if the trial meets a difference. */
    private static boolean isInexact(Operation operation, OriginalProgram original, InstructionCatalog target) {
        return switch (operation.function().formula()) {
            case QUOTIENT, RECIPROCAL, PERCENT, SQUARE_ROOT, SIGMA_PLUS, SIGMA_MINUS, SUMS -> false;
            case POWER, POWER_OF_POSITIVE ->
                target.find(Effect.DROP, other -> other.function().equals(operation.function()))
                        .isEmpty();
            default ->
                !operation.isTest()
                        && target.like(operation)
                                .map(twin -> !twin.operation().function().equals(operation.function()))
                                .orElseGet(() ->
                                        original.idiomsFor(operation).stream().anyMatch(Idiom::isApproximate));
        };
    }

    boolean satisfy(Idiom.Proviso proviso, Operation operation) {
        return switch (proviso) {
            case NONE -> true;
            case PLAIN_X -> false;
            case WHOLE_COUNTER -> whole.hasRegister(operation.operand());
            case POSITIVE_Y -> positive.has(Places.Y);
        };
    }

    /** Whether the result may be too small for a register, although no operand is near the ends of the range. */
    boolean mayUnderflow(Operation operation) {
        Places operands = operation.footprint().reads();
        return switch (operation.function().formula()) {
            case PRODUCT, SQUARE, PERCENT -> !whole.hasAny(operands) && !modest.hasAny(operands);
            case QUOTIENT -> !modest.hasAny(operands) && !whole.has(operands.without(Places.X));
            case EXP, EXP10 -> !positive.has(Places.X);
            case POWER, POWER_OF_POSITIVE, SIGMA_PLUS, SIGMA_MINUS, MEANS, DEVIATIONS -> true;
            default -> false;
        };
    }

    private KnownValues or(KnownValues other) {
        return new KnownValues(
                whole.among(other.whole),
                positive.among(other.positive),
                modest.among(other.modest),
                negated.and(other.negated),
                inexact.and(other.inexact));
    }

    private KnownValues after(Operation operation, boolean lift, boolean isInexact) {
        Action action = operation.action();
        MathFunction function = operation.function();
        Footprint footprint = operation.footprint();
        Places reads = footprint.reads();
        boolean copies = (action == Effect.RECALL || action == Effect.STORE) && !operation.isIndirect();
        boolean clears = action == Effect.CLEAR_X || action == Effect.CLEAR_STACK || action == Effect.CLEAR_REGISTERS;
        boolean counts = action == Control.COUNT_DOWN || action == Control.COUNT_UP;
        boolean isWhole = action == Effect.NUMBER
                ? Arithmetic.isInteger(Packed.plain(operation.number()))
                : clears
                        || function == SharedFunction.INTEGER_PART
                        || (whole.has(reads)
                                && (copies || counts || action == Effect.NEGATE || KEEP_WHOLE.contains(function)));
        boolean isPositive = action == Effect.NUMBER
                ? operation.number() > 0
                : positive.has(reads)
                        && (copies || function.formula() == Formula.QUOTIENT || KEEP_POSITIVE.contains(function));
        StackMove move = operation.move(lift);
        Places made = move.fresh().and(footprint.writes().among(Places.REGISTERS));
        return new KnownValues(
                moved(whole, move, made, isWhole),
                moved(positive, move, made, isPositive),
                moved(
                        modest,
                        move,
                        made,
                        action == Effect.NUMBER
                                ? Math.abs(Packed.exponent(operation.number())) <= MODEST_EXPONENT
                                : (copies || action == Effect.NEGATE) && modest.has(reads)),
                moved(
                        negated,
                        move,
                        made,
                        action == Effect.NEGATE
                                || (action == Effect.NUMBER && operation.number() < 0)
                                || (function != SharedFunction.ABSOLUTE && negated.hasAny(reads))),
                moved(inexact, move, made, isInexact || inexact.hasAny(reads)));
    }

    private static Places moved(Places before, StackMove move, Places made, boolean holdsOfMade) {
        Places after = move.after(before);
        return holdsOfMade ? after.and(made) : after.without(made);
    }
}
