package dev.tendigit.workshop.internal.trial;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.workshop.internal.draft.Draft;
import dev.tendigit.workshop.internal.draft.Entries;
import dev.tendigit.workshop.internal.draft.Line;
import dev.tendigit.workshop.internal.draft.Promise;
import dev.tendigit.workshop.internal.draft.Repertoire;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Compares all that shrinking promises, on random stacks, registers, flags and keys. */
public final class ShrinkTrial {
    private final Repertoire repertoire;
    private final Operator original;
    private final Operator shrunk;
    private final Entries entries;
    private final Promise promise;

    public ShrinkTrial(Draft original, Draft shrunk, Promise promise) {
        repertoire = original.repertoire();
        this.original = new Operator(original, Cases.PATIENCE);
        this.shrunk = new Operator(shrunk, Cases.MORE_PATIENCE);
        entries = promise.entries();
        this.promise = promise;
    }

    /** The first difference in so many cases, with the keys that led to it. */
    public Optional<String> firstDifference(long seed, int cases) {
        return Cases.firstDifference(seed, cases, this::tryCase);
    }

    private Optional<String> tryCase(Random random) {
        List<Operator> both = List.of(original, shrunk);
        long seed = random.nextLong();
        both.forEach(operator -> reset(operator, seed));
        StringBuilder keys = new StringBuilder();
        boolean resumable = false;
        for (int round = 0; round < Cases.ROUNDS; round++) {
            keys.append(Cases.keyNumbers(random, Cases.howManyNumbers(random), true, both));
            if (resumable && random.nextInt(4) > 0) {
                both.forEach(operator -> operator.press(Control.STOP));
                keys.append("R/S ");
            } else {
                String entry =
                        entries.names().get(random.nextInt(entries.names().size()));
                both.forEach(operator -> operator.start(entry));
                keys.append(Line.textOf(Entries.keys(repertoire, entry))).append(' ');
            }
            Operator.Halt halt;
            do {
                halt = original.run();
                if (halt == Operator.Halt.ENDLESS) {
                    return Optional.empty();
                }
                Places promised = halt.isFailure() ? promise.kept() : promise.keptAt(original.step());
                List<Object> expected = seen(original, halt, promised);
                List<Object> actual = seen(shrunk, shrunk.run(), promised);
                if (!expected.equals(actual)) {
                    return Optional.of(keys + "gives " + actual + " instead of " + expected);
                }
            } while (halt == Operator.Halt.PAUSE);
            resumable = !halt.isFailure() && original.mayResume(entries);
            if (halt.isFailure()) {
                long stack = random.nextLong();
                both.forEach(operator -> operator.recover(stack));
            }
        }
        return Optional.empty();
    }

    private static void reset(Operator operator, long seed) {
        Machine machine = operator.machine;
        Random random = new Random(seed);
        operator.reset(random.nextLong());
        machine.stack.liftEnabled = random.nextBoolean();
        machine.model.registers().forEach(number -> machine.registers.storage[number] = Cases.number(random));
        for (int flag : machine.model.flags()) {
            machine.registers.setFlag(flag, random.nextBoolean());
        }
    }

    private static List<Object> seen(Operator operator, Operator.Halt halt, Places promised) {
        Machine machine = operator.machine;
        if (halt == Operator.Halt.PAUSE) {
            return List.of(halt, operator.shown());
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
