package dev.tendigit.hp29c.internal;

import static dev.tendigit.core.spi.keyboard.Command.INDIRECT;
import static dev.tendigit.core.spi.keyboard.Command.NO_OPERAND;
import static dev.tendigit.core.spi.operation.Operation.DROP;
import static dev.tendigit.core.spi.operation.Operation.REPLACE_X;
import static dev.tendigit.core.spi.operation.Operation.REPLACE_X_AND_Y;
import static java.util.Objects.requireNonNull;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Comparison;
import dev.tendigit.core.spi.operation.Function;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.core.spi.operation.Typing;
import dev.tendigit.hp29c.internal.arithmetic.Hp29cFunction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The keyboard and its 232 instructions. Each row gives the byte, the keys, the name, the real machine's milliseconds
 * and what the instruction does.
 */
final class InstructionTable {
    static final Keyboard KEYBOARD = new Keyboard(
            false,
            "SST GSB GTO f g",
            "x<>y RDN STO RCL S+",
            "ENTER CHS EEX CLX",
            "- 7 8 9",
            "+ 4 5 6",
            "* 1 2 3",
            "/ 0 . R/S");

    private static final @Nullable Command[] COMMANDS = new Command[256];
    private static final @Nullable Instruction[] INSTRUCTIONS = new Instruction[256];
    private static final Map<String, Instruction> BY_NAME = new HashMap<>();

    static {
        typingAndStack();
        functions();
        registers();
        programming();
        editing();
    }

    private InstructionTable() {}

    private static void typingAndStack() {
        for (int n = 0; n <= 9; n++) {
            add(0x10 + n, "" + n, "" + n, 68, Typing.DIGIT, n);
            add(0x40 + n, "f SST " + n, "FIX " + n, 47, Operation.FIX, n);
            add(0x50 + n, "f GSB " + n, "SCI " + n, 47, Operation.SCI, n);
            add(0x60 + n, "f GTO " + n, "ENG " + n, 47, Operation.ENG, n);
        }
        add(0x1A, ".", ".", 68, Typing.POINT);
        add(0x03, "EEX", "EEX", 40, Typing.EEX);
        add(0x02, "CHS", "CHS", 40, Typing.CHS);
        add(0x01, "ENTER", "ENTER", 30, Operation.ENTER);
        add(0x04, "CLX", "CLX", 30, Operation.CLEAR_X);
        add(0x4A, "x<>y", "x<>y", 40, Operation.EXCHANGE);
        add(0x4B, "RDN", "RDN", 40, Operation.ROLL_DOWN);
        add(0x2A, "f .", "LASTx", 40, Operation.LAST_X);
        add(0x3A, "g .", "PI", 47, Operation.PI);
        add(0x4F, "g CLX", "DEG", 40, Operation.ANGLE_MODE, AngleMode.DEG.ordinal());
        add(0x5F, "g EEX", "RAD", 40, Operation.ANGLE_MODE, AngleMode.RAD.ordinal());
        add(0x6F, "g CHS", "GRD", 40, Operation.ANGLE_MODE, AngleMode.GRD.ordinal());
    }

    private static void functions() {
        add(0x1B, "-", "-", 47, DROP, SharedFunction.SUBTRACT);
        add(0x1C, "+", "+", 47, DROP, SharedFunction.ADD);
        add(0x1D, "*", "*", 85, DROP, SharedFunction.MULTIPLY);
        add(0x1E, "/", "/", 130, DROP, Hp29cFunction.DIVIDE);
        add(0x20, "f 0", "->H.MS", 68, REPLACE_X, Hp29cFunction.TO_HMS);
        add(0x21, "f 1", "INT", 40, REPLACE_X, SharedFunction.INTEGER_PART);
        add(0x22, "f 2", "SQRT", 130, REPLACE_X, SharedFunction.SQUARE_ROOT);
        add(0x23, "f 3", "y^x", 820, DROP, Hp29cFunction.POWER);
        add(0x24, "f 4", "SIN", 1000, REPLACE_X, Hp29cFunction.SIN);
        add(0x25, "f 5", "COS", 1000, REPLACE_X, Hp29cFunction.COS);
        add(0x26, "f 6", "TAN", 680, REPLACE_X, Hp29cFunction.TAN);
        add(0x27, "f 7", "LN", 520, REPLACE_X, Hp29cFunction.LN);
        add(0x28, "f 8", "LOG", 520, REPLACE_X, Hp29cFunction.LOG);
        add(0x29, "f 9", "->R", 1000, REPLACE_X_AND_Y, Hp29cFunction.TO_RECTANGULAR);
        add(0x30, "g 0", "->H", 68, REPLACE_X, Hp29cFunction.TO_HOURS);
        add(0x31, "g 1", "FRAC", 40, REPLACE_X, SharedFunction.FRACTION_PART);
        add(0x32, "g 2", "x^2", 85, REPLACE_X, SharedFunction.SQUARE);
        add(0x33, "g 3", "ABS", 30, REPLACE_X, SharedFunction.ABSOLUTE);
        add(0x34, "g 4", "ASIN", 820, REPLACE_X, Hp29cFunction.ASIN);
        add(0x35, "g 5", "ACOS", 820, REPLACE_X, Hp29cFunction.ACOS);
        add(0x36, "g 6", "ATAN", 680, REPLACE_X, Hp29cFunction.ATAN);
        add(0x37, "g 7", "e^x", 370, REPLACE_X, Hp29cFunction.EXP);
        add(0x38, "g 8", "10^x", 370, REPLACE_X, Hp29cFunction.EXP10);
        add(0x39, "g 9", "->P", 1000, REPLACE_X_AND_Y, Hp29cFunction.TO_POLAR);
        add(0x6A, "g x<>y", "%", 85, REPLACE_X, Hp29cFunction.PERCENT);
        add(0x6B, "g R/S", "1/x", 130, REPLACE_X, Hp29cFunction.RECIPROCAL);
        add(0x4E, "S+", "S+", 300, Control.SUM_PLUS);
        add(0x5E, "f S+", "S-", 300, Control.SUM_MINUS);
        add(0x0F, "RCL S+", "RCL S+", 40, REPLACE_X_AND_Y, Hp29cFunction.SUMS);
        add(0x5A, "f x<>y", "MEAN", 220, REPLACE_X_AND_Y, Hp29cFunction.MEAN);
        add(0x5B, "f RDN", "SDEV", 820, REPLACE_X_AND_Y, Hp29cFunction.STANDARD_DEVIATION);
    }

    private static void registers() {
        withRegister(0x90, 0x09, "RCL", 40, Operation.RECALL, SharedFunction.NONE);
        withRegister(0xA0, 0x0A, "STO", 30, Operation.STORE, SharedFunction.NONE);
        withRegister(0xB0, 0x0B, "STO -", 47, Operation.STORE_RESULT, SharedFunction.SUBTRACT);
        withRegister(0xC0, 0x0C, "STO +", 47, Operation.STORE_RESULT, SharedFunction.ADD);
        withRegister(0xD0, 0x0D, "STO *", 85, Operation.STORE_RESULT, SharedFunction.MULTIPLY);
        withRegister(0xE0, 0x0E, "STO /", 130, Operation.STORE_RESULT, Hp29cFunction.DIVIDE);
        add(0x6C, "g STO", "DSZ", 47, Operation.COUNT_DOWN, 0, SharedFunction.MINUS_ONE);
        add(0x6D, "g RCL", "ISZ", 47, Operation.COUNT_UP, 0, SharedFunction.PLUS_ONE);
        add(0x05, "f EEX", "CLEAR REG", 85, Operation.CLEAR_REGISTERS);
        add(0x06, "f CLX", "CLEAR S", 30, Control.CLEAR_SUMS);
        KEYBOARD.alias("g RDN", "RCL RDN");
        KEYBOARD.legend("i", "g RDN");
    }

    private static void programming() {
        for (int n = 0; n <= 9; n++) {
            add(0x70 + n, "GSB " + n, "GSB " + n, 55, Control.GO_SUB, n);
            add(0x80 + n, "GTO " + n, "GTO " + n, 55, Control.GO_TO, n);
            add(0xF0 + n, "g GTO " + n, "LBL " + n, 30, Operation.LABEL, n);
        }
        indirect(0x07, "GSB", 72, Control.GO_SUB, SharedFunction.NONE);
        indirect(0x08, "GTO", 72, Control.GO_TO, SharedFunction.NONE);
        add(0x00, "R/S", "R/S", 30, Control.RUN_STOP);
        add(0x6E, "g GSB", "RTN", 40, Control.RETURN);
        add(0x5C, "f R/S", "PAUSE", 1000, Control.PAUSE);
        add(0x2B, "f -", "x<=y", 47, Comparison.X_AT_MOST_Y);
        add(0x2C, "f +", "x>y", 47, Comparison.X_ABOVE_Y);
        add(0x2D, "f *", "x!=y", 30, Comparison.X_DIFFERS_FROM_Y);
        add(0x2E, "f /", "x=y", 30, Comparison.X_EQUALS_Y);
        add(0x3B, "g -", "x<0", 30, Comparison.X_IS_NEGATIVE);
        add(0x3C, "g +", "x>0", 30, Comparison.X_IS_POSITIVE);
        add(0x3D, "g *", "x!=0", 30, Comparison.X_IS_NOT_ZERO);
        add(0x3E, "g /", "x=0", 30, Comparison.X_IS_ZERO);
    }

    private static void editing() {
        unrecorded("SST", "SST", Edit.SINGLE_STEP, NO_OPERAND);
        unrecorded("g SST", "BST", Edit.BACK_STEP, NO_OPERAND);
        unrecorded("g S+", "DEL", Edit.DELETE, NO_OPERAND);
        unrecorded("f CHS", "CLEAR PRGM", Edit.CLEAR_PROGRAM, NO_OPERAND);
        unrecorded("f ENTER", "CLEAR PREFIX", Edit.CLEAR_PREFIX, NO_OPERAND);
        KEYBOARD.alias("g ENTER", "f ENTER");
        for (int step = 0; step <= 99; step++) {
            unrecorded("GTO . " + step / 10 + " " + step % 10, "GTO ." + step / 10 + step % 10, Edit.GO_TO_STEP, step);
        }
        KEYBOARD.legend("FIX", "f SST");
        KEYBOARD.legend("SCI", "f GSB");
        KEYBOARD.legend("ENG", "f GTO");
        KEYBOARD.legend("LBL", "g GTO");
    }

    /** Operands 0 to 9 and .0 to .5, then operand i. */
    private static void withRegister(
            int code, int indirectCode, String prefix, int millis, Operation operation, Function function) {
        for (int n = 0; n <= 15; n++) {
            add(
                    code + n,
                    prefix + (n < 10 ? " " : " . ") + n % 10,
                    prefix + (n < 10 ? " " : " .") + n % 10,
                    millis,
                    operation,
                    n,
                    function);
        }
        indirect(indirectCode, prefix, millis + 25, operation, function);
    }

    /** Operand i is the roll-down key, with or without g. Any other key after that g has its g meaning. */
    private static void indirect(int code, String prefix, int millis, Action action, Function function) {
        add(code, prefix + " RDN", prefix + " i", millis, action, INDIRECT, function);
        KEYBOARD.alias(prefix + " g RDN", prefix + " RDN");
        KEYBOARD.fallBack(prefix + " g", "g");
    }

    private static void add(int code, String keys, String name, int millis, Action action) {
        add(code, keys, name, millis, action, NO_OPERAND);
    }

    private static void add(int code, String keys, String name, int millis, Action action, int operand) {
        add(code, keys, name, millis, action, operand, SharedFunction.NONE);
    }

    private static void add(int code, String keys, String name, int millis, Action action, Function function) {
        add(code, keys, name, millis, action, NO_OPERAND, function);
    }

    private static void add(
            int code, String keys, String name, int millis, Action action, int operand, Function function) {
        // On this machine every instruction that does not disable lift enables it.
        Lift lift = action.lift() == Lift.DISABLE ? Lift.DISABLE : Lift.ENABLE;
        Command command = new Command(
                name, KEYBOARD.keys(keys), action, operand, function, lift, millis * Machine.TICKS_PER_MILLISECOND);
        Instruction instruction = new Instruction(code, keycodes(command.keys()), keys, name);
        COMMANDS[code] = KEYBOARD.define(command);
        INSTRUCTIONS[code] = instruction;
        BY_NAME.put(name, instruction);
    }

    private static void unrecorded(String keys, String name, Edit edit, int operand) {
        KEYBOARD.define(new Command(name, KEYBOARD.keys(keys), edit, operand, SharedFunction.NONE, Lift.NEUTRAL, 0));
    }

    /** A digit key shows its place on the keyboard right after f or g, and its value anywhere else. */
    private static String keycodes(List<Key> keys) {
        StringJoiner shown = new StringJoiner(" ");
        for (int i = 0; i < keys.size(); i++) {
            Key key = keys.get(i);
            if (key.is(".") && i + 1 < keys.size()) {
                shown.add("." + keys.get(++i).name());
            } else {
                shown.add(
                        key.isDigit() && (i == 0 || !keys.get(i - 1).isShift())
                                ? "0" + key.name()
                                : "" + key.keycode());
            }
        }
        return shown.toString();
    }

    /** What the byte of a step does. */
    static Command command(int code) {
        return requireNonNull(COMMANDS[code]);
    }

    static @Nullable Instruction instruction(int code) {
        return code >= 0 && code < INSTRUCTIONS.length ? INSTRUCTIONS[code] : null;
    }

    static int timeOf(String name) {
        return command(requireNonNull(BY_NAME.get(name)).code()).time();
    }

    /** The step that records this command, or null for the commands that are never recorded. */
    static @Nullable Instruction recording(Command command) {
        return BY_NAME.get(command.name());
    }
}
