package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import dev.tendigit.workshop.internal.rewriting.RandomInput;
import dev.tendigit.workshop.internal.rewriting.TrialCalculator;
import dev.tendigit.workshop.internal.rewriting.TrialCalculator.Halt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Compares all that translating promises, on random stacks, registers, flags and keys. The user does as the notes say. A
 * case must agree in every digit, unless the original has done what a note warns of, or has used a function that
 * differs between the machines for those very operands.
 */
public final class TranslationTrial {
    private record Inexact(int step, Operation operation) {}

    private final TranslatedProgram translated;
    private final TrialCalculator original;
    private final TrialCalculator translation;
    private final StepNotes notes;

    /** The original's registers, apart from one that its machine borrows. */
    private final List<Integer> compared;

    private final Map<Integer, Integer> moves;
    private final Places indexedLabels;
    private final IdentityHashMap<Operation, Optional<Operation>> twins = new IdentityHashMap<>();
    private final Map<String, String> startKeys = new HashMap<>();

    private @Nullable Operation lastOperation;

    /** Whether this case has done what a note warns of. */
    private boolean warned;

    /** The first instruction that has given other digits in this case. */
    private @Nullable Inexact inexact;

    public TranslationTrial(TranslatedProgram translated) {
        this.translated = translated;
        notes = new StepNotes(translated.listing());
        original = new TrialCalculator(translated.original(), RandomInput.MOST_STEPS);
        translation = new TrialCalculator(translated.decoded(), RandomInput.MOST_STEPS_REWRITTEN);
        original.watch(this::watch);
        Places borrowed = translated.original().catalog().borrowed();
        moves = translated.memory().allRegisters();
        indexedLabels = TranslatedProgram.indexedLabels(translated.original(), translated.decoded());
        compared = moves.keySet().stream()
                .filter(number -> !borrowed.hasRegister(number))
                .toList();
    }

    /** The first difference in so many cases that has no excuse, with the keys that led to it. */
    public Optional<String> firstDifference(long seed, int cases) {
        return RandomInput.firstDifference(seed, cases, this::tryCase);
    }

    /** A note for each function whose last digits have had to excuse a difference. */
    public List<String> notes() {
        return notes.lines();
    }

    private void watch(Operation operation) {
        Optional<Idiom> idiom = translated.doubts().idiomAt(original.step(), operation);
        lastOperation = operation;
        if ((idiom.isPresent() && !holds(idiom.get().proviso(), operation))
                || (operation.isIndirect() && !isCarried(operation))
                || meetsQuirk(operation)) {
            warned = true;
        } else if (inexact == null && (idiom.filter(Idiom::isApproximate).isPresent() || givesOtherDigits(operation))) {
            inexact = new Inexact(original.step(), operation);
        }
    }

    private boolean holds(Idiom.Proviso proviso, Operation operation) {
        return switch (proviso) {
            case NONE -> true;
            case PLAIN_X -> original.machine.stack.x != Packed.MINUS_ZERO;
            case WHOLE_COUNTER -> Arithmetic.isInteger(operand(operation));
            case POSITIVE_Y -> original.machine.stack.y > 0;
        };
    }

    private boolean isCarried(Operation indirect) {
        Places allowed = indirect.isJump() ? indexedLabels : translated.memory().indexed();
        return original.machine.registers.namedBy(indirect.operand(), allowed) >= 0
                && !(indirect.isJump() && operand(indirect) < 0);
    }

    private boolean meetsQuirk(Operation operation) {
        InstructionCatalog target = translated.decoded().catalog();
        Optional<Operation> twin =
                twins.computeIfAbsent(operation, ours -> target.like(ours).map(ProgramLine::operation));
        boolean quirky = translated
                        .original()
                        .catalog()
                        .rewriteRules()
                        .quirkOf(operation)
                        .isPresent()
                || twin.flatMap(target.rewriteRules()::quirkOf).isPresent();
        long y = original.machine.stack.y;
        long x = original.machine.stack.x;
        return quirky
                && twin.map(other -> !results(operation.function(), y, x).equals(results(other.function(), y, x)))
                        .orElse(true);
    }

    private long operand(Operation operation) {
        return original.machine.registers.storage[operation.operand()];
    }

    /** An error on one machine alone is no matter of digits. Nor is a fractional counter, which is replaced or noted. */
    private boolean givesOtherDigits(Operation operation) {
        if (operation.function() instanceof SharedFunction && operation.action() != Control.COUNT_DOWN) {
            return false;
        }
        boolean counts = operation.action() == Control.COUNT_DOWN;
        if (counts && (operation.isIndirect() || !Arithmetic.isInteger(operand(operation)))) {
            return false;
        }
        Registers registers = original.machine.registers;
        int register = operation.isIndirect()
                ? registers.namedBy(operation.operand(), operation.registers())
                : operation.operand();
        long y = operation.action() == Effect.STORE_RESULT ? registers.storage[register] : original.machine.stack.y;
        long x = counts ? operand(operation) : original.machine.stack.x;
        List<Long> ours = results(operation.function(), y, x);
        return ours.get(0) != Packed.ERROR
                && counterpart(operation)
                        .map(function -> results(function, y, x))
                        .filter(theirs -> !ours.equals(theirs) && theirs.get(0) != Packed.ERROR)
                        .isPresent();
    }

    /** The target's function that does this work, alone or in an idiom. */
    private Optional<MathFunction> counterpart(Operation operation) {
        InstructionCatalog target = translated.decoded().catalog();
        if (operation.action() == Control.COUNT_DOWN) {
            return Optional.of(target.all(Control.COUNT_DOWN).stream()
                    .map(line -> line.operation().function())
                    .findFirst()
                    .orElse(SharedFunction.MINUS_ONE));
        }
        Set<Formula> powers = Set.of(Formula.POWER, Formula.POWER_OF_POSITIVE);
        return (powers.contains(operation.function().formula())
                        ? target.find(
                                Effect.DROP,
                                other -> powers.contains(other.function().formula()))
                        : target.like(operation))
                .map(line -> line.operation().function());
    }

    private List<Long> results(MathFunction function, long y, long x) {
        Registers registers = new Registers(Places.MOST_REGISTERS);
        registers.angle = original.machine.registers.angle;
        return List.of(function.apply(Packed.plain(y), Packed.plain(x), registers), registers.resultForY);
    }

    private Optional<String> tryCase(Random random) {
        reset(random);
        StringBuilder keys = new StringBuilder();
        boolean stopped = false;
        for (int round = 0; round < RandomInput.ROUNDS; round++) {
            keys.append(keyNumbers(random, stopped))
                    .append(start(random, stopped))
                    .append(' ');
            Halt halt;
            do {
                halt = original.run();
                if (halt == Halt.ENDLESS || warned) {
                    return Optional.empty();
                }
                Halt other = translation.run();
                boolean outOfRange = halt == Halt.OUT_OF_RANGE || other == Halt.OUT_OF_RANGE || overflowsSum(halt);
                if (outOfRange && !(halt.isFailure() && other.isFailure())) {
                    return Optional.empty();
                }
                List<Object> expected = outOfRange ? List.of() : seen(original, halt, halt, number -> number);
                List<Object> actual = outOfRange
                        ? List.of()
                        : seen(translation, other, halt, number -> requireNonNull(moves.get(number)));
                if (!expected.equals(actual)) {
                    return isExcused()
                            ? Optional.empty()
                            : Optional.of(keys + "gives " + actual + " instead of " + expected);
                }
                if (halt == Halt.PAUSE && other != Halt.PAUSE) {
                    translation.press(Control.STOP);
                }
            } while (halt == Halt.PAUSE);
            stopped = !halt.isFailure();
            if (!stopped) {
                recover(random);
            }
        }
        return Optional.empty();
    }

    /** Adding to the sums fails only by overflow, which some models take for an error and others let pass. */
    private boolean overflowsSum(Halt halt) {
        return halt == Halt.ERROR
                && Set.of(Formula.SIGMA_PLUS, Formula.SIGMA_MINUS)
                        .contains(requireNonNull(lastOperation).function().formula());
    }

    /** Each machine leaves other numbers behind when it fails, so both get new ones. Only the calls stay as they are. */
    private void recover(Random random) {
        long seed = random.nextLong();
        original.recover(seed);
        translation.recover(seed);
        translation.machine.registers.angle = original.machine.registers.angle;
        fillRegisters(random);
    }

    /** At a noted prompt CLX makes up for lift, but only if a number follows. */
    private String keyNumbers(Random random, boolean stopped) {
        int count = RandomInput.howManyNumbers(random);
        if (stopped
                && !original.machine.stack.liftEnabled
                && translated.doubts().prompts().contains(original.step())) {
            warned |= count == 0;
            translation.press(Effect.CLEAR_X);
        }
        return RandomInput.keyNumbers(random, count, !translated.doubts().lastEnter(), List.of(original, translation));
    }

    private String start(Random random, boolean stopped) {
        if (stopped
                && original.mayResume(
                        new EntryPoints(List.copyOf(translated.entries().keySet())))
                && random.nextInt(4) > 0) {
            // Keys that joined an open number are noted, and outside the promise.
            original.machine.entry.close();
            original.press(Control.STOP);
            translation.press(Control.STOP);
            return "R/S";
        }
        String entry = List.copyOf(translated.entries().keySet())
                .get(random.nextInt(translated.entries().size()));
        // A call that the user leaves waiting is noted, and outside the promise.
        original.press(Control.RETURN);
        original.start(entry);
        if (translated.doubts().callsLeftWaiting()) {
            translation.press(Control.RETURN);
        }
        translation.start(requireNonNull(translated.entries().get(entry)));
        return startKeys.computeIfAbsent(entry, name -> EntryPoints.describe(translated.original(), name));
    }

    private boolean isExcused() {
        if (inexact != null) {
            int last = inexact.step();
            int first = translated
                    .original()
                    .lowering()
                    .instructions(translated.original().length())
                    .stream()
                    .filter(node -> node.steps().contains(last))
                    .mapToInt(Node::step)
                    .findFirst()
                    .orElse(last);
            notes.add(
                    first,
                    inexact.operation() + " may give other last digits on the "
                            + translated.decoded().catalog().model() + ", and a result differed in a trial");
        }
        return inexact != null;
    }

    private void reset(Random random) {
        long seed = random.nextLong();
        original.reset(seed);
        translation.reset(seed);
        warned = false;
        inexact = null;
        fillRegisters(random);
    }

    private void fillRegisters(Random random) {
        Registers ours = original.machine.registers;
        long[] theirs = translation.machine.registers.storage;
        Arrays.setAll(theirs, number -> RandomInput.number(random));
        moves.forEach((was, now) -> ours.storage[was] = theirs[now]);
        translated.memory().flags().forEach((was, now) -> {
            ours.setFlag(was, random.nextBoolean());
            translation.machine.registers.setFlag(now, ours.flag(was));
        });
        translated.memory().flagRegisters().forEach((flag, register) -> {
            ours.setFlag(flag, random.nextBoolean());
            theirs[register] = ours.flag(flag) ? Packed.ONE : Packed.ZERO;
        });
    }

    /** What a machine shows of the things that are promised where the original has halted. */
    private List<Object> seen(TrialCalculator calculator, Halt own, Halt halt, IntUnaryOperator placeOf) {
        List<Object> seen = new ArrayList<>();
        Places levels =
                translated.results().getOrDefault(original.step(), Places.NONE).and(Places.X);
        if (own == Halt.ERROR || own == Halt.ENDLESS) {
            seen.add(own);
        } else {
            Arrays.stream(StackRegister.values())
                    .filter(level -> levels.has(Places.of(level)))
                    .forEach(level -> seen.add(Decimal.ofBits(Packed.plain(calculator.machine.stack.get(level)))));
        }
        // What a failing function leaves in a register is each machine's own.
        if (halt != Halt.PAUSE
                && !(halt == Halt.ERROR
                        && requireNonNull(lastOperation).footprint().writes().hasAny(Places.REGISTERS))) {
            compared.forEach(number -> seen.add(
                    Decimal.ofBits(Packed.plain(calculator.machine.registers.storage[placeOf.applyAsInt(number)]))));
        }
        return seen;
    }
}
