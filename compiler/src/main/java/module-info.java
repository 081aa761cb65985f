/** Turns a hot program into JVM bytecode. Core finds it as a service. */
module dev.tendigit.compiler {
    requires dev.tendigit.core;
    requires org.objectweb.asm;
    requires static org.jspecify;

    provides dev.tendigit.core.spi.compiling.Compiler with
            dev.tendigit.compiler.internal.BytecodeCompiler;
}
