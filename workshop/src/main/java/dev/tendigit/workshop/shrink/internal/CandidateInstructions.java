package dev.tendigit.workshop.shrink.internal;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.NumberSpelling;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import dev.tendigit.workshop.shrink.internal.proof.Terms;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/** The few instructions from which a shorter way of writing a window might be made. */
final class CandidateInstructions {
    private static final int LARGEST_ARGUMENT = 99;
    private static final Map<InstructionCatalog, Map<Long, List<ProgramLine>>> SHORT_CONSTANTS =
            new ConcurrentHashMap<>();

    /** An instruction, or a few that make a constant. */
    record Candidate(List<ProgramLine> lines, int size, boolean opensNumber, boolean joinsNumber) {
        static Candidate of(List<ProgramLine> lines) {
            ProgramLine first = lines.get(0);
            return new Candidate(
                    lines,
                    ProgramLine.sizeOf(lines),
                    lines.get(lines.size() - 1).isTyped(),
                    first.isTyped() || first.is(Effect.NEGATE));
        }

        boolean isTest() {
            return lines.get(0).operation().isTest();
        }
    }

    private final InstructionCatalog catalog;
    private final LongFunction<ProgramLine> spelling;
    private final Map<String, Candidate> candidates = new LinkedHashMap<>();

    /**
     * @param spelling the shortest way of typing a number
     * @param recalled the registers that hold something of use to the window
     */
    CandidateInstructions(
            InstructionCatalog catalog,
            LongFunction<ProgramLine> spelling,
            List<ProgramLine> window,
            Set<Long> constants,
            List<Integer> recalled) {
        this.catalog = catalog;
        this.spelling = spelling;
        window.stream()
                .filter(line -> !line.isTyped() && !line.is(Effect.NOTHING))
                .forEach(line -> add(new ProgramLine(
                        line.operation(),
                        line.steps().stream()
                                .map(step -> Step.of(step.instruction()))
                                .toList(),
                        false,
                        0)));
        for (Effect effect : List.of(
                Effect.ENTER, Effect.EXCHANGE, Effect.ROLL_DOWN, Effect.ROLL_UP, Effect.LAST_X, Effect.CLEAR_X)) {
            catalog.all(effect).forEach(this::add);
        }
        recalled.forEach(number -> catalog.find(Effect.RECALL, recall -> recall.operand() == number)
                .ifPresent(this::add));
        constants.forEach(this::addConstant);
        for (int i = 0; i < window.size(); i++) {
            addAlternatives(window.get(i).operation(), i > 0 ? window.get(i - 1) : window.get(i));
        }
    }

    List<Candidate> candidates() {
        return List.copyOf(candidates.values());
    }

    private void addAlternatives(Operation operation, ProgramLine before) {
        MathFunction function = operation.function();
        if (operation.action() instanceof Conditional) {
            Arrays.stream(Conditional.values())
                    .forEach(comparison -> catalog.all(comparison).forEach(this::add));
        } else if (isSum(function)) {
            addFunctions(CandidateInstructions::isSum);
            if (before.isTyped() && Packed.plain(before.operation().number()) < 0) {
                addConstant(-Packed.limit(before.operation().number()));
            }
        } else if (operation.action() == Effect.STORE
                && isSum(before.operation().function())) {
            catalog.find(
                            Effect.STORE_RESULT,
                            store -> store.operand() == operation.operand()
                                    && store.function() == before.operation().function())
                    .ifPresent(this::add);
        } else if (isProduct(function)) {
            addFunctions(CandidateInstructions::isProduct);
            if (before.isTyped()) {
                addFactors(Packed.plain(Packed.limit(before.operation().number())), before.size());
            }
        }
    }

    /** What a factor or a divisor becomes with the other key, or with percent. */
    private void addFactors(long factor, int size) {
        long reciprocal = Terms.exactReciprocal(factor);
        for (long other : List.of(reciprocal, Packed.scaled(factor, 2), Packed.scaled(reciprocal, 2))) {
            if (other != Packed.ZERO
                    && Packed.inRange(other)
                    && spelling.apply(other).size() < size) {
                addConstant(other);
            }
        }
        if (factor == -Packed.ONE) {
            add(catalog.doing(Effect.NEGATE));
        }
    }

    private static boolean isSum(MathFunction function) {
        return function == SharedFunction.ADD || function == SharedFunction.SUBTRACT;
    }

    private static boolean isProduct(MathFunction function) {
        return switch (function.formula()) {
            case PRODUCT, SQUARE, QUOTIENT, RECIPROCAL, PERCENT -> true;
            default -> false;
        };
    }

    private void addFunctions(Predicate<MathFunction> wanted) {
        for (Effect effect : List.of(Effect.DROP, Effect.REPLACE_X)) {
            catalog.all(effect).stream()
                    .filter(line -> wanted.test(line.operation().function()))
                    .forEach(this::add);
        }
    }

    private void addConstant(long value) {
        ProgramLine typed = spelling.apply(value);
        add(typed);
        List<ProgramLine> computed = SHORT_CONSTANTS
                .computeIfAbsent(catalog, CandidateInstructions::shortConstants)
                .get(value);
        if (computed != null && ProgramLine.sizeOf(computed) < typed.size()) {
            candidates.putIfAbsent(ProgramLine.textOf(computed), Candidate.of(computed));
        }
    }

    private void add(ProgramLine line) {
        candidates.computeIfAbsent(line.toString(), name -> Candidate.of(List.of(line)));
    }

    /** The constants that have a key of their own, and those that a function makes of a small whole number. */
    private static Map<Long, List<ProgramLine>> shortConstants(InstructionCatalog catalog) {
        Map<Long, List<ProgramLine>> shortConstants = new HashMap<>();
        catalog.all(Effect.NUMBER)
                .forEach(line -> shortConstants.put(line.operation().number(), List.of(line)));
        for (int whole = 1; whole <= LARGEST_ARGUMENT; whole++) {
            ProgramLine argument = NumberSpelling.shortest(catalog, Packed.round(whole, 0));
            for (ProgramLine line : catalog.all(Effect.REPLACE_X)) {
                MathFunction function = line.operation().function();
                if (function.signature().reads().equals(Places.X)) {
                    long value =
                            function.apply(Packed.ZERO, argument.operation().number(), new Registers(0));
                    shortConstants.putIfAbsent(value, List.of(argument, line));
                }
            }
        }
        return shortConstants;
    }
}
