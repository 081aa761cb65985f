package dev.tendigit.workshop.shrink.internal;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.Promise;
import dev.tendigit.workshop.internal.rewriting.RandomInput;
import dev.tendigit.workshop.internal.rewriting.TrialCalculator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Compares all that shrinking promises, on random stacks, registers, flags and keys. */
public final class ShrinkTrial {
    private final DecodedProgram program;
    private final TrialCalculator original;
    private final TrialCalculator shrunk;
    private final EntryPoints entries;
    private final Promise promise;

    public ShrinkTrial(DecodedProgram original, DecodedProgram shrunk, Promise promise) {
        program = original;
        this.original = new TrialCalculator(original, RandomInput.MOST_STEPS);
        this.shrunk = new TrialCalculator(shrunk, RandomInput.MOST_STEPS_REWRITTEN);
        entries = promise.entries();
        this.promise = promise;
    }

    /** The first difference in so many cases, with the keys that led to it. */
    public Optional<String> firstDifference(long seed, int cases) {
        return RandomInput.firstDifference(seed, cases, this::tryCase);
    }

    private Optional<String> tryCase(Random random) {
        List<TrialCalculator> both = List.of(original, shrunk);
        long seed = random.nextLong();
        both.forEach(calculator -> reset(calculator, seed));
        StringBuilder keys = new StringBuilder();
        boolean resumable = false;
        for (int round = 0; round < RandomInput.ROUNDS; round++) {
            keys.append(RandomInput.keyNumbers(random, RandomInput.howManyNumbers(random), true, both));
            if (resumable && random.nextInt(4) > 0) {
                both.forEach(calculator -> calculator.press(Control.STOP));
                keys.append("R/S ");
            } else {
                String entry =
                        entries.names().get(random.nextInt(entries.names().size()));
                both.forEach(calculator -> calculator.start(entry));
                keys.append(EntryPoints.describe(program, entry)).append(' ');
            }
            TrialCalculator.Halt halt;
            do {
                halt = original.run();
                if (halt == TrialCalculator.Halt.ENDLESS) {
                    return Optional.empty();
                }
                Places promised = halt.isFailure() ? promise.kept() : promise.keptAt(program, original.step());
                List<Object> expected = seen(original, halt, promised);
                List<Object> actual = seen(shrunk, shrunk.run(), promised);
                if (!expected.equals(actual)) {
                    return Optional.of(keys + "gives " + actual + " instead of " + expected);
                }
            } while (halt == TrialCalculator.Halt.PAUSE);
            resumable = !halt.isFailure() && original.mayResume(entries);
            if (halt.isFailure()) {
                long stack = random.nextLong();
                both.forEach(calculator -> calculator.recover(stack));
            }
        }
        return Optional.empty();
    }

    private static void reset(TrialCalculator calculator, long seed) {
        Machine machine = calculator.machine;
        Random random = new Random(seed);
        calculator.reset(random.nextLong());
        machine.stack.liftEnabled = random.nextBoolean();
        machine.model.registers().forEach(number -> machine.registers.storage[number] = RandomInput.number(random));
        for (int flag : machine.model.flags()) {
            machine.registers.setFlag(flag, random.nextBoolean());
        }
    }

    private static List<Object> seen(TrialCalculator calculator, TrialCalculator.Halt halt, Places promised) {
        Machine machine = calculator.machine;
        if (halt == TrialCalculator.Halt.PAUSE) {
            return List.of(halt, calculator.shown());
        }
        List<Object> seen =
                new ArrayList<>(List.of(halt, machine.registers.format, machine.registers.angle, machine.flags()));
        for (StackRegister level : StackRegister.values()) {
            if (promised.has(Places.of(level))) {
                seen.add(Decimal.ofBits(machine.stack.get(level)));
            }
        }
        for (int number : machine.model.registers()) {
            if (promised.hasRegister(number)) {
                seen.add(Decimal.ofBits(machine.registers.storage[number]));
            }
        }
        return seen;
    }
}
