package dev.tendigit.compiler.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.spi.TestMachine;
import dev.tendigit.core.spi.compiling.Compiler;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random programs on random machines, compiled and interpreted side by side. */
final class SameAsInterpretedTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 400);

    /** What programs compute and steer with, beyond what the bench favours. A model takes those that it has. */
    private static final List<String> WORKING = List.of(
            "-,/,/,INT,FRAC,ABS,x^2,.,5,STO + 1,STO - 2,STO * 1,STO / 2,STO 0,STO 8,RCL i,STO i,STO + i,GTO i,GSB i,ISZ,x=0,x<=y,S+"
                    .split(",", -1));

    static List<String> models() {
        return TestMachine.models();
    }

    /** Most loop from a label to their end; some fill memory, and run round it. */
    private static Listing program(TestMachine subject) {
        int capacity = subject.model.capacity();
        int length = subject.random.nextInt(5) == 0 ? capacity : 1 + subject.random.nextInt(40);
        List<Instruction> steps = new ArrayList<>(named(subject, "LBL 1"));
        while (steps.size() < length) {
            steps.addAll(subject.random.nextBoolean() ? subject.steps(3) : named(subject, subject.any(WORKING)));
        }
        steps.addAll(named(subject, "GTO 1"));
        steps.addAll(named(subject, "GTO 01"));
        return subject.listing(steps.subList(0, Math.min(capacity, steps.size())));
    }

    private static List<Instruction> named(TestMachine subject, String name) {
        List<Key> keys = subject.model.keyboard().legends().get(name);
        return keys == null ? List.of() : subject.model.record(keys);
    }

    @ParameterizedTest
    @MethodSource("models")
    void codeLeavesTheMachineAsItsStepsWould(String model) {
        long compiled = 0;
        long all = 0;
        for (int seed = 0; seed < PROGRAMS; seed++) {
            TestMachine subject = new TestMachine(model, seed);
            Listing program = program(subject);
            Machine machine = subject.running(program);
            Machine reference = subject.copy(machine, Places.ALL);
            BlockPlan plan = new BlockPlan(machine.program.lowered());
            boolean terse = seed % 8 == 0;
            Compiler.Code code =
                    new CompiledProgram(plan, GeneratedCode.define(new BlockEmitter(plan, terse).bytecode()));
            for (int round = 0; round < 60; round++) {
                int budget = 1 + subject.random.nextInt(600);
                code.run(machine, budget);
                assertThat(machine.steps - reference.steps).isLessThan(budget);
                compiled += machine.steps - reference.steps;
                machine.step();
                while (reference.steps < machine.steps && reference.running) {
                    assertThat(reference.paused).isNull();
                    reference.step();
                }

                assertThat(stateOf(machine))
                        .as("seed %d, round %d", seed, round)
                        .isEqualTo(stateOf(reference));
                machine.paused = reference.paused = null;
                if (!machine.running) {
                    restart(subject, machine);
                    reference.restore(machine.snapshot());
                }
            }
            all += machine.steps;
        }
        assertThat(compiled).as("the steps that were compiled").isGreaterThan(all * 3 / 4);
    }

    private static List<Object> stateOf(Machine machine) {
        return List.of(machine.snapshot(), machine.steps, machine.ticks, String.valueOf(machine.paused));
    }

    /** An error may well come again, so the machine gets other numbers, and at times another place. */
    private static void restart(TestMachine subject, Machine machine) {
        if (machine.error) {
            subject.scramble(machine, Places.NONE);
            machine.address = subject.random.nextBoolean() ? machine.address : 1 + subject.random.nextInt(20);
        } else if (subject.random.nextInt(3) == 0) {
            machine.toTop();
        }
        machine.start();
    }

    @ParameterizedTest
    @MethodSource("models")
    void boundsAndKeysStopBothAtTheSameStep(String model) {
        CountingCompiler forced = new CountingCompiler(0);
        CountingCompiler off = new CountingCompiler(CountingCompiler.NEVER);
        for (int seed = -PROGRAMS; seed < 0; seed++) {
            TestMachine subject = new TestMachine(model, seed);
            Snapshot start = subject.running(program(subject)).snapshot();
            List<Calculator> both = List.of(forced.calculator(model), off.calculator(model));
            both.forEach(calculator -> calculator.restore(start));
            for (int round = 0; round < 8; round++) {
                int steps = 1 + subject.random.nextInt(2000);
                String keys = subject.any(List.of(
                        "R/S",
                        "3 R/S",
                        "SST",
                        model.equals("hp25") ? "CLX GTO 00 R/S" : "CLX RTN R/S",
                        "R/S :after " + (1 + subject.random.nextInt(1500)) + " R/S",
                        "R/S :after " + (1 + subject.random.nextInt(3000)) + "s R/S"));

                assertThat(press(keys, steps, both.get(0)))
                        .as("seed %d, round %d: %s", seed, round, keys)
                        .isEqualTo(press(keys, steps, both.get(1)));
            }
        }
        assertThat(forced.steps).hasValueGreaterThan(100L * PROGRAMS);
        assertThat(off.programs).hasValue(0);
    }

    private static List<Object> press(String keys, int maxSteps, Calculator calculator) {
        calculator.setMaxSteps(maxSteps);
        calculator.setMaxPauses(20);
        Outcome outcome = calculator.press(keys);
        return List.of(calculator.snapshot(), outcome.pauses(), outcome.steps(), outcome.seconds(), outcome.stopped());
    }
}
