/** Calculators, programs and the ten-digit number. A model must be on the module path too. */
module dev.tendigit.core {
    requires static org.jspecify;

    exports dev.tendigit.core;
    exports dev.tendigit.core.spi.compiling;
    exports dev.tendigit.core.spi.rewriting;
    exports dev.tendigit.core.spi.display;
    exports dev.tendigit.core.spi.driver;
    exports dev.tendigit.core.spi.graph;
    exports dev.tendigit.core.spi.keyboard;
    exports dev.tendigit.core.spi.lowering;
    exports dev.tendigit.core.spi.machine;
    exports dev.tendigit.core.spi.math.classic;
    exports dev.tendigit.core.spi.math.wide;
    exports dev.tendigit.core.spi.model;
    exports dev.tendigit.core.spi.notation;
    exports dev.tendigit.core.spi.number;
    exports dev.tendigit.core.spi.operation;
    exports dev.tendigit.core.spi.program;
    exports dev.tendigit.core.spi.ring;

    uses dev.tendigit.core.spi.compiling.Compiler;
    uses dev.tendigit.core.spi.program.ProgramCodec;
    uses dev.tendigit.core.Model;
}
