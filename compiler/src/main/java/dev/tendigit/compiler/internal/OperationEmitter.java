package dev.tendigit.compiler.internal;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LNEG;
import static org.objectweb.asm.Opcodes.LSUB;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Cost;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;
import java.util.List;
import org.objectweb.asm.Label;

/**
 * Writes what an operation does, apart from moving through the program. Whatever can go wrong is tested before anything
 * is changed, so that the interpreter can take the instruction over from its start.
 */
final class OperationEmitter {
    static final Operand ZERO = Operand.constant(Local.RESULT, Packed.ZERO);

    private static final Operand OLD = Operand.unknown(Local.OLD);

    private final ClassEmitter code;
    private final ExitEmitter exits;
    private final StackEmitter stack;
    private final FunctionEmitter functions;

    OperationEmitter(ClassEmitter code, ExitEmitter exits, boolean terse) {
        this.code = code;
        this.exits = exits;
        stack = new StackEmitter(code);
        functions = new FunctionEmitter(code, exits, terse);
    }

    static int[] numbersOf(Places registers) {
        List<Integer> list = registers.registerNumbers();
        int[] numbers = new int[list.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = list.get(i);
        }
        return numbers;
    }

    void startBlock() {
        stack.forget();
    }

    /**
     * Writes the instruction. A test is to be followed by {@link #jumpIfHolds}.
     *
     * @return the ticks that it has still to be charged
     */
    int perform(Node node) {
        Operation operation = node.operation();
        if (operation.isIndirect() && !operation.registers().isEmpty()) {
            findRegister(operation);
        }
        Operand result = workOut(operation);
        if (operation.signsZero()) {
            handBackMinusZero(operation);
        }
        int ticks = chargeIfVariable(node.cost());
        if (operation.action() instanceof Effect effect) {
            change(effect, operation, result);
        } else if (operation.action() instanceof Conditional && operation.operand() != Operation.NO_OPERAND) {
            store(operation, stack.x());
        } else if (isCount(operation)) {
            store(operation, result);
        }
        stack.setLift(operation.lift());
        return ticks;
    }

    private static boolean isCount(Operation operation) {
        return operation.action() == Control.COUNT_DOWN || operation.action() == Control.COUNT_UP;
    }

    private void findRegister(Operation operation) {
        code.load(Local.STORAGE);
        code.pushInt(operation.operand());
        code.op(LALOAD);
        code.load(Local.REGISTERS);
        code.pushInt(operation.operand());
        code.pushObject(Places.class, operation.registers());
        code.call(FixedPoint.class, "namedBy", long.class, Registers.class, int.class, Places.class);
        code.store(Local.NAMED);
        code.load(Local.NAMED);
        code.jump(IFLT, exits.handBack());
    }

    /** The new number that the operation brings, if it brings any. */
    private Operand workOut(Operation operation) {
        if (!(operation.action() instanceof Effect effect)) {
            return isCount(operation) ? count(operation) : ZERO;
        }
        return switch (effect) {
            case NUMBER -> Operand.constant(Local.RESULT, operation.number());
            case NEGATE -> negate(stack.x());
            case RECALL, EXCHANGE_WITH_REGISTER -> recall(operation);
            case STORE_RESULT -> functions.apply(operation.function(), recall(operation), stack.x());
            case REPLACE_X, DROP, REPLACE_X_AND_Y, RECALL_RESULT ->
                functions.apply(operation.function(), stack.y(), stack.x());
            default -> ZERO;
        };
    }

    private void handBackMinusZero(Operation operation) {
        if (operation.action() == Effect.NEGATE) {
            stack.x().load(code);
            code.pushLong(Packed.ZERO);
        } else {
            code.load(Local.REGISTERS);
            code.get(Registers.class, "resultForY");
            code.pushLong(Packed.MINUS_ZERO);
        }
        code.op(LCMP);
        code.jump(IFEQ, exits.handBack());
    }

    private Operand negate(Operand x) {
        x.load(code);
        code.op(LNEG);
        code.store(Local.RESULT);
        return new Operand(Local.RESULT, x.packed(), null);
    }

    private Operand recall(Operation operation) {
        address(operation);
        code.op(LALOAD);
        code.store(Local.OLD);
        return OLD;
    }

    /** Leaves on the JVM's stack how the counter compares with its end. */
    private Operand count(Operation operation) {
        Label plain = new Label();
        Label done = new Label();
        String shortCut = operation.action() == Control.COUNT_DOWN ? "countDown" : "countUp";
        boolean tried = functions.tryShortCut(shortCut, List.of(recall(operation)), plain);
        functions.applyPacked(operation.function(), ZERO, OLD);
        code.load(Local.RESULT);
        code.call(Math.class, "abs", long.class);
        code.pushLong(operation.number());
        code.op(LCMP);
        if (tried) {
            functions.makeResultSmall();
            code.jump(GOTO, done);
            code.mark(plain);
            code.pushInt(1);
            code.mark(done);
        }
        return Operand.unknown(Local.RESULT);
    }

    /** A time that depends on the angle mode or on X is charged at once. */
    private int chargeIfVariable(Cost cost) {
        if (cost.byX() == null && cost.inRadians() == cost.ticks()) {
            return cost.ticks();
        }
        code.load(Local.LEFT);
        code.pushObject(Cost.class, cost);
        code.load(Local.REGISTERS);
        code.get(Registers.class, "angle");
        (cost.byX() == null ? ZERO : stack.x()).loadPacked(code);
        code.call(Cost.class, "ticks", AngleMode.class, long.class);
        code.op(I2L);
        code.op(LSUB);
        code.store(Local.LEFT);
        return 0;
    }

    private void change(Effect effect, Operation operation, Operand result) {
        switch (effect) {
            case STORE -> store(operation, stack.x());
            case STORE_RESULT -> store(operation, result);
            case EXCHANGE_WITH_REGISTER -> {
                store(operation, stack.x());
                stack.move(operation, result, ZERO);
            }
            case EXCHANGE_BANKS ->
                callRegisters(
                        "exchangeBanks", operation.registers().registerNumbers().size() / 2);
            case DISPLAY_STYLE -> callRegisters("setStyle", operation.operand());
            case DISPLAY_DIGITS -> {
                code.load(Local.REGISTERS);
                pushOperand(operation);
                code.call(Registers.class, "setDigits", int.class);
            }
            case REPLACE_X_AND_Y -> {
                code.load(Local.REGISTERS);
                code.get(Registers.class, "resultForY");
                code.call(Packed.class, "limit", long.class);
                code.store(Local.OLD);
                stack.move(operation, result, Operand.packed(Local.OLD));
            }
            case CLEAR_REGISTERS -> {
                code.load(Local.REGISTERS);
                code.pushObject(Places.class, operation.registers());
                code.call(Registers.class, "clear", Places.class);
            }
            case ANGLE_MODE -> {
                code.load(Local.REGISTERS);
                code.pushObject(AngleMode.class, AngleMode.values()[operation.operand()]);
                code.put(Registers.class, "angle");
            }
            case FIX, SCI, ENG -> {
                DisplayFormat.Style style = DisplayFormat.Style.valueOf(effect.name());
                code.load(Local.REGISTERS);
                code.pushObject(DisplayFormat.class, new DisplayFormat(style, operation.operand()));
                code.put(Registers.class, "format");
            }
            case SET_FLAG, CLEAR_FLAG -> {
                code.load(Local.REGISTERS);
                code.pushInt(operation.operand());
                code.pushInt(effect == Effect.SET_FLAG ? 1 : 0);
                code.call(Registers.class, "setFlag", int.class, boolean.class);
            }
            case ENTER,
                    CLEAR_X,
                    CLEAR_STACK,
                    NEGATE,
                    EXCHANGE,
                    ROLL_DOWN,
                    ROLL_UP,
                    LAST_X,
                    NUMBER,
                    RECALL,
                    RECALL_RESULT,
                    REPLACE_X,
                    DROP,
                    NOTHING -> stack.move(operation, result, ZERO);
        }
    }

    private void callRegisters(String method, int argument) {
        code.load(Local.REGISTERS);
        code.pushInt(argument);
        code.call(Registers.class, method, int.class);
    }

    private void store(Operation operation, Operand number) {
        address(operation);
        number.load(code);
        code.op(LASTORE);
    }

    /** Pushes the registers' array, and the operand's place in it. */
    private void address(Operation operation) {
        code.load(Local.STORAGE);
        pushOperand(operation);
    }

    private void pushOperand(Operation operation) {
        if (operation.isIndirect()) {
            code.load(Local.NAMED);
        } else {
            code.pushInt(operation.operand());
        }
    }

    void jumpIfHolds(Operation test, Label holds) {
        if (test.action() instanceof Conditional comparison) {
            stack.x().load(code);
            if (comparison.isAgainstY()) {
                stack.y().load(code);
                code.call(FixedPoint.class, "order", long.class, long.class);
            }
            code.pushLong(0);
            code.op(LCMP);
            code.jump(opcodeOf(comparison), holds);
        } else if (isCount(test)) {
            code.jump(IFGE, holds);
        } else {
            callRegisters(test.action() == Control.IF_FLAG_ON_CLEARING ? "takeFlag" : "flag", test.operand());
            code.jump(test.action() == Control.IF_FLAG_OFF ? IFEQ : IFNE, holds);
        }
    }

    private static int opcodeOf(Conditional comparison) {
        boolean below = comparison.holdsAt(-1);
        boolean above = comparison.holdsAt(1);
        if (comparison.holdsAt(0)) {
            return below ? IFLE : above ? IFGE : IFEQ;
        }
        return below && above ? IFNE : below ? IFLT : IFGT;
    }
}
