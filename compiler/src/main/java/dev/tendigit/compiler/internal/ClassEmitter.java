package dev.tendigit.compiler.internal;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.tendigit.core.spi.machine.Machine;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the class of one {@link GeneratedCode}, an instruction of bytecode at a time. It knows nothing of calculators. */
final class ClassEmitter {
    private static final String ROUTINE = Type.getInternalName(GeneratedCode.class);
    private static final String NAME = ROUTINE + "OfProgram";

    /**
     * A class, with the objects that its static fields are to hold.
     *
     * @param length the bytes of its one method
     */
    @SuppressWarnings("ArrayRecordComponent") // It is only handed on.
    record Bytecode(byte[] bytes, List<Object> constants, int length) {}

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final List<Object> constants = new ArrayList<>();
    private final List<Class<?>> constantTypes = new ArrayList<>();
    private final Label start = new Label();
    private MethodVisitor method;

    ClassEmitter() {
        writer.visit(Opcodes.V17, ACC_FINAL, NAME, null, ROUTINE, null);
        String descriptor = Type.getMethodDescriptor(Type.LONG_TYPE, Type.getType(Machine.class), Type.LONG_TYPE);
        method = writer.visitMethod(0, "run", descriptor, null, null);
        mark(start);
    }

    void op(int opcode) {
        method.visitInsn(opcode);
    }

    void op(int opcode, Class<?> type) {
        method.visitTypeInsn(opcode, Type.getInternalName(type));
    }

    void load(Local local) {
        method.visitVarInsn(local.type().getOpcode(ILOAD), local.slot());
    }

    void store(Local local) {
        method.visitVarInsn(local.type().getOpcode(ISTORE), local.slot());
    }

    void pushInt(int value) {
        if (value >= -1 && value <= 5) {
            op(Opcodes.ICONST_0 + value);
        } else if (value == (byte) value) {
            method.visitIntInsn(Opcodes.BIPUSH, value);
        } else {
            method.visitLdcInsn(value);
        }
    }

    void pushLong(long value) {
        if (value == 0) {
            op(Opcodes.LCONST_0);
        } else {
            method.visitLdcInsn(value);
        }
    }

    /** Pushes an object from a static final field, so that the JVM calls its methods directly. */
    @SuppressWarnings("ReferenceEquality") // Linking a record's own equals would take longer than all the compiling.
    <T> void pushObject(Class<T> type, T value) {
        int index = 0;
        while (index < constants.size() && !(constants.get(index) == value && constantTypes.get(index) == type)) {
            index++;
        }
        if (index == constants.size()) {
            constants.add(value);
            constantTypes.add(type);
        }
        method.visitFieldInsn(GETSTATIC, NAME, "constant" + index, Type.getDescriptor(type));
    }

    void get(Class<?> owner, String field) {
        access(GETFIELD, owner, field);
    }

    void put(Class<?> owner, String field) {
        access(PUTFIELD, owner, field);
    }

    private void access(int opcode, Class<?> owner, String field) {
        try {
            String descriptor = Type.getDescriptor(owner.getField(field).getType());
            method.visitFieldInsn(opcode, Type.getInternalName(owner), field, descriptor);
        } catch (NoSuchFieldException e) {
            throw new LinkageError(field, e);
        }
    }

    void call(Class<?> owner, String name, Class<?>... parameters) {
        try {
            Method called = owner.getDeclaredMethod(name, parameters);
            int opcode = Modifier.isStatic(called.getModifiers())
                    ? INVOKESTATIC
                    : owner.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
            method.visitMethodInsn(
                    opcode, Type.getInternalName(owner), name, Type.getMethodDescriptor(called), owner.isInterface());
        } catch (NoSuchMethodException e) {
            throw new LinkageError(name, e);
        }
    }

    void mark(Label label) {
        method.visitLabel(label);
    }

    /** Numbers what follows, for profilers and for whoever reads the bytecode. */
    void line(int number) {
        Label here = new Label();
        mark(here);
        method.visitLineNumber(number, here);
    }

    void jump(int opcode, Label target) {
        method.visitJumpInsn(opcode, target);
    }

    /** Jumps by the {@code int} on the stack. */
    void choose(SortedMap<Integer, Label> cases, Label otherwise) {
        int[] keys = new int[cases.size()];
        int i = 0;
        for (int key : cases.keySet()) {
            keys[i++] = key;
        }
        method.visitLookupSwitchInsn(otherwise, keys, cases.values().toArray(new Label[0]));
    }

    Bytecode finish() {
        Label end = new Label();
        mark(end);
        for (Local local : Local.values()) {
            method.visitLocalVariable(local.name(), local.type().getDescriptor(), null, start, end, local.slot());
        }
        method.visitMaxs(0, 0);
        writeConstructor();
        writeConstants();
        return new Bytecode(writer.toByteArray(), List.copyOf(constants), end.getOffset());
    }

    private void writeConstructor() {
        method = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
        method.visitVarInsn(ALOAD, 0);
        method.visitMethodInsn(INVOKESPECIAL, ROUTINE, "<init>", "()V", false);
        op(RETURN);
        method.visitMaxs(0, 0);
    }

    /** The fields are filled from the hidden class's data. */
    private void writeConstants() {
        method = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
        for (int index = 0; index < constants.size(); index++) {
            String descriptor = Type.getDescriptor(constantTypes.get(index));
            writer.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, "constant" + index, descriptor, null, null);
            call(MethodHandles.class, "lookup");
            pushInt(index);
            call(GeneratedCode.class, "constant", MethodHandles.Lookup.class, int.class);
            op(CHECKCAST, constantTypes.get(index));
            method.visitFieldInsn(PUTSTATIC, NAME, "constant" + index, descriptor);
        }
        op(RETURN);
        method.visitMaxs(0, 0);
    }
}
