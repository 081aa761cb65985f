package dev.tendigit.script.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Mends a fault in GraalJS (seen from 23.1 to 25.5). Once an array literal has held a fraction, it asks each element for a
 * double, and an operator that has met only integers then takes its operands for 0: {@code [15 * n, 0.5]} gives
 * {@code [0, 0.5]}. The engine has a safe path too, behind a private flag. This defines the engine's class with every read
 * of that flag replaced by {@code true}. {@code ArithmeticTest} fails without it.
 */
final class ArrayLiteralPatch {
    private static final String OUTER = "com.oracle.truffle.js.nodes.access.ArrayLiteralNode";
    private static final String PATCHED = "ArrayLiteralNode$DefaultArrayLiteralBaseNode.class";
    private static final String FLAG = "seenUnexpectedInteger";

    private static boolean applied;

    private ArrayLiteralPatch() {}

    /** Must be called before the first engine is built, which would load the class as it is in the jar. */
    static synchronized void apply() {
        if (applied) {
            return;
        }
        try {
            Class<?> outer = Class.forName(OUTER, false, ArrayLiteralPatch.class.getClassLoader());
            try (InputStream original = requireNonNull(outer.getResourceAsStream(PATCHED))) {
                MethodHandles.privateLookupIn(outer, MethodHandles.lookup())
                        .defineClass(withFlagAlwaysSet(new ClassReader(original)));
            }
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("GraalJS could not be patched", e);
        }
        applied = true;
    }

    private static byte[] withFlagAlwaysSet(ClassReader original) {
        ClassWriter patched = new ClassWriter(0);
        original.accept(
                new ClassVisitor(Opcodes.ASM9, patched) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return new FlagReplacer(super.visitMethod(access, name, descriptor, signature, exceptions));
                    }
                },
                0);
        return patched.toByteArray();
    }

    private static final class FlagReplacer extends MethodVisitor {
        FlagReplacer(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            if (opcode == Opcodes.GETFIELD && name.equals(FLAG)) {
                visitInsn(Opcodes.POP);
                visitInsn(Opcodes.ICONST_1);
            } else {
                super.visitFieldInsn(opcode, owner, name, descriptor);
            }
        }
    }
}
