package dev.tendigit.compiler.internal;

import dev.tendigit.core.spi.compiling.Compiler;
import dev.tendigit.core.spi.lowering.Lowering;

/** Compiles a whole program into one JVM method, which the JVM in turn compiles for the processor. */
public final class BytecodeCompiler implements Compiler {
    /** HotSpot only ever interprets a method that has more bytes than this. */
    static final int LONGEST_METHOD = 8000;

    @Override
    public Code compile(Lowering program) {
        BlockPlan plan = new BlockPlan(program);
        return new CompiledProgram(plan, GeneratedCode.define(translate(plan)));
    }

    static ClassEmitter.Bytecode translate(BlockPlan plan) {
        ClassEmitter.Bytecode full = new BlockEmitter(plan, false).bytecode();
        return full.length() <= LONGEST_METHOD ? full : new BlockEmitter(plan, true).bytecode();
    }
}
