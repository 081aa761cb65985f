package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.core.spi.rewriting.Idiom;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import dev.tendigit.workshop.internal.rewriting.RandomInput;
import dev.tendigit.workshop.internal.rewriting.TrialCalculator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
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
        compared = translated.registers().keySet().stream()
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
        if (idiom.isPresent() && !holds(idiom.get().proviso(), operation)) {
            warned = true;
        } else if (inexact == null && (idiom.filter(Idiom::isApproximate).isPresent() || givesOtherDigits(operation))) {
            inexact = new Inexact(original.step(), operation);
        }
    }

    private boolean holds(Idiom.Proviso proviso, Operation operation) {
        return switch (proviso) {
            case NONE -> true;
            case WHOLE_COUNTER -> Arithmetic.isInteger(operand(operation));
            case POSITIVE_Y -> original.machine.stack.y > 0;
        };
    }

    private long operand(Operation operation) {
        return original.machine.registers.storage[operation.operand()];
    }

    /** An error on one machine alone is no matter of digits. Nor is a fractional counter, which is replaced or noted. */
    private boolean givesOtherDigits(Operation operation) {
        boolean counts = operation.action() == Control.COUNT_DOWN;
        if (operation.function() instanceof SharedFunction
                || (counts ? !Arithmetic.isInteger(operand(operation)) : operation.isTest())) {
            return false;
        }
        boolean stores = operation.action() == Effect.STORE_RESULT;
        long y = stores ? operand(operation) : original.machine.stack.y;
        long x = counts ? operand(operation) : original.machine.stack.x;
        return translated.decoded().catalog().named(stores ? "/" : operation.name()).stream()
                .anyMatch(twin -> {
                    List<Long> ours = results(operation.function(), y, x);
                    List<Long> theirs = results(twin.operation().function(), y, x);
                    return !ours.equals(theirs) && ours.get(0) != Packed.ERROR && theirs.get(0) != Packed.ERROR;
                });
    }

    private List<Long> results(MathFunction function, long y, long x) {
        Registers registers = new Registers(Places.MOST_REGISTERS);
        registers.angle = original.machine.registers.angle;
        return List.of(function.apply(y, x, registers), registers.resultForY);
    }

    private Optional<String> tryCase(Random random) {
        reset(random);
        StringBuilder keys = new StringBuilder();
        boolean stopped = false;
        for (int round = 0; round < RandomInput.ROUNDS; round++) {
            keys.append(keyNumbers(random, stopped))
                    .append(start(random, stopped))
                    .append(' ');
            stopped = true;
            for (TrialCalculator.Halt halt = TrialCalculator.Halt.PAUSE; halt == TrialCalculator.Halt.PAUSE; ) {
                halt = original.run();
                if (halt == TrialCalculator.Halt.ENDLESS) {
                    return Optional.empty();
                }
                TrialCalculator.Halt other = translation.run();
                if (halt == TrialCalculator.Halt.OUT_OF_RANGE
                        || other == TrialCalculator.Halt.OUT_OF_RANGE
                        || (halt == TrialCalculator.Halt.ERROR && other == TrialCalculator.Halt.ERROR)) {
                    if (!halt.isFailure() || !other.isFailure()) {
                        return Optional.empty();
                    }
                    recover(random);
                    stopped = false;
                    break;
                }
                List<Integer> registers = halt == TrialCalculator.Halt.PAUSE ? List.of() : compared;
                List<Object> expected = seen(original, halt, registers);
                List<Object> actual = seen(
                        translation,
                        other,
                        registers.stream().map(translated.registers()::get).toList());
                if (!expected.equals(actual)) {
                    return isExcused()
                            ? Optional.empty()
                            : Optional.of(keys + "gives " + actual + " instead of " + expected);
                }
                if (halt == TrialCalculator.Halt.PAUSE && other != TrialCalculator.Halt.PAUSE) {
                    translation.press(Control.STOP);
                }
            }
        }
        return Optional.empty();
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
        return ProgramLine.textOf(EntryPoints.keys(translated.original().catalog(), entry));
    }

    private boolean isExcused() {
        if (!warned && inexact != null) {
            int last = inexact.step();
            int first = translated.original().nodes().stream()
                    .filter(node -> node.steps().contains(last))
                    .mapToInt(Node::step)
                    .findFirst()
                    .orElse(last);
            notes.add(
                    first,
                    inexact.operation() + " may give other last digits on the "
                            + translated.decoded().catalog().model() + ", and a result differed in a trial");
        }
        return warned || inexact != null;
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
        translated.registers().forEach((was, now) -> ours.storage[was] = theirs[now]);
        translated.flags().forEach((flag, register) -> {
            ours.setFlag(flag, random.nextBoolean());
            theirs[register] = ours.flag(flag) ? Packed.ONE : Packed.ZERO;
        });
    }

    private static List<Object> seen(TrialCalculator calculator, TrialCalculator.Halt halt, List<Integer> registers) {
        if (halt == TrialCalculator.Halt.ERROR || halt == TrialCalculator.Halt.ENDLESS) {
            return List.of(halt);
        }
        List<Object> seen = new ArrayList<>(List.of(Decimal.ofBits(calculator.machine.stack.x)));
        registers.forEach(number -> seen.add(Decimal.ofBits(calculator.machine.registers.storage[number])));
        return seen;
    }
}
