package dev.tendigit.compiler.internal;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.spi.compiling.Compiler;
import dev.tendigit.core.spi.compiling.HotPrograms;
import dev.tendigit.core.spi.lowering.Lowering;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** The compiler, with a count of the programs that it has compiled and the steps that their code has executed. */
final class CountingCompiler implements Compiler {
    static final long NEVER = -1;

    final AtomicInteger programs = new AtomicInteger();
    final AtomicLong steps = new AtomicLong();
    private final HotPrograms hot;

    CountingCompiler(long threshold) {
        hot = new HotPrograms(threshold, this);
    }

    Calculator calculator(String model) {
        HotPrograms usual = hot.share();
        try {
            return Calculator.of(model);
        } finally {
            usual.share();
        }
    }

    Calculator calculator(String model, String program) {
        Calculator calculator = calculator(model);
        calculator.press(":prgm CLEAR PRGM " + program + " :run");
        return calculator;
    }

    @Override
    public Code compile(Lowering program) {
        programs.incrementAndGet();
        Code code = new BytecodeCompiler().compile(program);
        return (machine, budget) -> {
            long before = machine.steps;
            code.run(machine, budget);
            steps.addAndGet(machine.steps - before);
        };
    }
}
