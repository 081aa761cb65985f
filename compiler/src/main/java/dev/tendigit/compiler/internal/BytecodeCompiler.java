package dev.tendigit.compiler.internal;

import dev.tendigit.core.spi.compiling.Compiler;
import dev.tendigit.core.spi.lowering.Lowering;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Compiles a program into one JVM method or, if that would be too long, into one for each range of its steps. */
public final class BytecodeCompiler implements Compiler {
    /** HotSpot only ever interprets a method that has more bytes than this. */
    static final int LONGEST_METHOD = 8000;

    @Override
    public Code compile(Lowering program) {
        List<Code> parts = new ArrayList<>();
        split(
                new BlockPlan(program),
                (plan, bytecode) -> parts.add(new CompiledProgram(plan, GeneratedCode.define(bytecode))));
        return parts.size() == 1 ? parts.get(0) : new CompiledParts(parts);
    }

    /** Halves the range of steps until the method for each part is short enough. */
    static void split(BlockPlan plan, BiConsumer<BlockPlan, ClassEmitter.Bytecode> onPart) {
        ClassEmitter.Bytecode bytecode = translate(plan);
        if (bytecode.length() <= LONGEST_METHOD || plan.first == plan.last) {
            onPart.accept(plan, bytecode);
        } else {
            int middle = (plan.first + plan.last) / 2;
            split(new BlockPlan(plan.program, plan.first, middle), onPart);
            split(new BlockPlan(plan.program, middle + 1, plan.last), onPart);
        }
    }

    static ClassEmitter.Bytecode translate(BlockPlan plan) {
        ClassEmitter.Bytecode full = new BlockEmitter(plan, false).bytecode();
        return full.length() <= LONGEST_METHOD ? full : new BlockEmitter(plan, true).bytecode();
    }
}
