package dev.tendigit.workshop.shrink.internal;

import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import dev.tendigit.workshop.internal.rewriting.RegisterNames;
import dev.tendigit.workshop.shrink.internal.proof.SymbolicMachine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tells why a window's steps may give way to others, by the instructions that went and came. */
final class RewriteReason {
    private final DecodedProgram decoded;
    private final List<ProgramLine> before;
    private final List<ProgramLine> after;

    RewriteReason(DecodedProgram decoded, List<ProgramLine> before, List<ProgramLine> after) {
        this.decoded = decoded;
        this.before = before;
        this.after = after;
    }

    String rule() {
        if (after.isEmpty()) {
            return "needless steps";
        }
        return before.size() == 1 && before.get(0).isTyped() ? "shorter constant" : "shorter sequence";
    }

    /**
     * The idea, and then what it leaves different.
     *
     * @param start the machine before the window
     * @param agrees whether a place is the same after both
     */
    String reason(SymbolicMachine start, Predicate<Places> agrees) {
        List<Places> places = new ArrayList<>(List.of(
                Places.X, Places.Y, Places.Z, Places.T, Places.LAST_X, Places.LIFT, Places.ANGLE, Places.FORMAT));
        decoded.catalog().model().registers().forEach(number -> places.add(Places.register(number)));
        decoded.catalog().model().flags().forEach(flag -> places.add(Places.flag(flag)));
        List<String> differing =
                places.stream().filter(agrees.negate()).map(this::nameOf).toList();
        if (differing.isEmpty()) {
            return idea(start) + "; nothing else changes";
        }
        return idea(start) + "; only " + String.join(", ", differing) + (differing.size() == 1 ? " differs" : " differ")
                + ", which nothing reads afterwards";
    }

    private String nameOf(Places place) {
        return place.hasAny(Places.REGISTERS)
                ? RegisterNames.of(
                        decoded.catalog().model(), place.registerNumbers().get(0))
                : place.toString();
    }

    private String idea(SymbolicMachine start) {
        Operation first = before.get(0).operation();
        if (before.size() == 1
                && after.isEmpty()
                && first.action() == Effect.RECALL
                && !first.isIndirect()
                && start.register(first.operand()) == start.x()) {
            return "X holds that number already";
        }
        if (after.isEmpty()) {
            return "the program gets the same without " + (before.size() == 1 ? "it" : "them");
        }
        if (before.size() == 1 && before.get(0).isTyped()) {
            return after.get(0).operation().action() == Effect.NUMBER
                    ? "the same number takes fewer keys"
                    : "the machine has that number at hand already";
        }
        return identity();
    }

    private String identity() {
        if (gained(operation -> operation.action() == Effect.STORE_RESULT) > 0) {
            return "adding a modest constant cannot overflow, so it can be done in the register";
        }
        if (gained(operation -> operation.function() == SharedFunction.SQUARE) != 0) {
            return "a square has the same digits as a number times itself";
        }
        if (gained(operation -> operation.function().formula() == Formula.PERCENT) > 0) {
            return "percent divides by 100 exactly, as it multiplies";
        }
        if (gained(operation -> operation.function().formula() == Formula.RECIPROCAL) > 0) {
            return "1/x divides just as the division key does";
        }
        if (gained(operation -> operation.function().formula() == Formula.QUOTIENT)
                        * gained(operation -> operation.function() == SharedFunction.MULTIPLY)
                < 0) {
            return "the reciprocal is exact, so the product and the quotient have the same digits";
        }
        if (gained(operation -> operation.function() == SharedFunction.SUBTRACT)
                        * gained(operation -> operation.function() == SharedFunction.ADD)
                < 0) {
            return "subtracting is adding the negative, digit for digit";
        }
        if (before.get(before.size() - 1).operation().action() instanceof Conditional
                && !before.get(before.size() - 1).readsAs(after.get(after.size() - 1))) {
            return "the other test asks the same question";
        }
        if (gained(operation -> operation.action() == Effect.RECALL) < 0) {
            return "what was recalled is in the stack already";
        }
        boolean computes = before.stream().anyMatch(line -> line.is(Effect.DROP));
        return computes && gained(operation -> operation.action() == Effect.EXCHANGE) < 0
                ? "the operands can come in another order, and give the same digits"
                : "both work out the same digits";
    }

    /** How many more such instructions there are afterwards. */
    private long gained(Predicate<Operation> kind) {
        return after.stream().map(ProgramLine::operation).filter(kind).count()
                - before.stream().map(ProgramLine::operation).filter(kind).count();
    }
}
