package dev.tendigit.hp65.internal;

import static dev.tendigit.core.spi.keyboard.Command.NO_OPERAND;
import static dev.tendigit.core.spi.operation.Operation.DROP;
import static dev.tendigit.core.spi.operation.Operation.REPLACE_X;
import static dev.tendigit.core.spi.operation.Operation.REPLACE_X_AND_Y;
import static dev.tendigit.hp65.internal.arithmetic.Hp65Function.SCRATCH;
import static java.util.Objects.requireNonNull;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Comparison;
import dev.tendigit.core.spi.operation.Function;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.core.spi.operation.Typing;
import dev.tendigit.hp65.internal.arithmetic.Hp65Function;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What every sequence of keys does. Each row gives the keys, the name, the real machine's milliseconds with the prefix
 * steps, and the action. The {@link Codes} of its steps follow from the keys.
 */
final class InstructionTable {
    static final Keyboard KEYBOARD = Codes.KEYBOARD;

    private static final int COUNTER = 8;
    private static final @Nullable Instruction[] INSTRUCTIONS = new Instruction[Codes.COUNT];
    private static final @Nullable Command[] MERGED = new Command[Codes.COUNT];

    static {
        typingAndStack();
        functions();
        registers();
        programming();
        for (int code = 0; code < Codes.COUNT; code++) {
            describe(code, Codes.keys(code));
        }
    }

    private InstructionTable() {}

    private static void typingAndStack() {
        for (int n = 0; n <= 9; n++) {
            add("" + n, "" + n, 52, Typing.DIGIT, n);
            add("DSP " + n, "DSP " + n, 52, Operation.SCI, n);
            add("DSP . " + n, "DSP ." + n, 72, Operation.FIX, n);
        }
        KEYBOARD.alias("DSP . .", "DSP .");
        add(".", ".", 52, Typing.POINT);
        add("EEX", "EEX", 52, Typing.EEX);
        add("CHS", "CHS", 19, Typing.CHS);
        add("ENTER", "ENTER", 19, Operation.ENTER);
        add("CLX", "CLX", 19, Operation.CLEAR_X);
        add("g 7", "x<>y", 19, Operation.EXCHANGE);
        add("g 8", "RDN", 19, Operation.ROLL_DOWN);
        add("g 9", "RUP", 19, Operation.ROLL_UP);
        add("g 0", "LASTx", 19, Operation.LAST_X);
        add("g 2", "PI", 57, Operation.PI);
        add("g ENTER", "DEG", 42, Operation.ANGLE_MODE, AngleMode.DEG.ordinal());
        add("g CHS", "RAD", 42, Operation.ANGLE_MODE, AngleMode.RAD.ordinal());
        add("g EEX", "GRD", 42, Operation.ANGLE_MODE, AngleMode.GRD.ordinal());
        for (String shift : List.of("f", "f-1")) {
            add(shift + " ENTER", "CLEAR PREFIX", 42, Operation.NOTHING);
            add(shift + " CHS", "CLEAR STK", 42, Control.CLEAR_STACK);
            add(shift + " EEX", "CLEAR REG", 57, Operation.CLEAR_REGISTERS);
        }
    }

    private static void functions() {
        add("+", "+", 43, DROP, SharedFunction.ADD);
        add("-", "-", 43, DROP, SharedFunction.SUBTRACT);
        add("*", "*", 85, DROP, SharedFunction.MULTIPLY);
        add("/", "/", 105, DROP, Hp65Function.DIVIDE);
        add("f 7", "LN", 350, REPLACE_X, Hp65Function.LN);
        add("f-1 7", "e^x", 320, REPLACE_X, Hp65Function.EXP);
        add("f 8", "LOG", 440, REPLACE_X, Hp65Function.LOG);
        add("f-1 8", "10^x", 380, REPLACE_X, Hp65Function.EXP10);
        add("f 9", "SQRT", 155, REPLACE_X, SharedFunction.SQUARE_ROOT);
        add("f-1 9", "x^2", 120, REPLACE_X, SharedFunction.SQUARE);
        add("f 4", "SIN", 800, REPLACE_X, Hp65Function.SIN);
        add("f-1 4", "ASIN", 800, REPLACE_X, Hp65Function.ASIN);
        add("f 5", "COS", 800, REPLACE_X, Hp65Function.COS);
        add("f-1 5", "ACOS", 800, REPLACE_X, Hp65Function.ACOS);
        add("f 6", "TAN", 565, REPLACE_X, Hp65Function.TAN);
        add("f-1 6", "ATAN", 565, REPLACE_X, Hp65Function.ATAN);
        add("f 1", "->P", 880, REPLACE_X_AND_Y, Hp65Function.TO_POLAR);
        add("f-1 1", "->R", 880, REPLACE_X_AND_Y, Hp65Function.TO_RECTANGULAR);
        add("f 2", "D.MS+", 350, DROP, Hp65Function.ADD_DMS);
        add("f-1 2", "D.MS-", 350, DROP, Hp65Function.SUBTRACT_DMS);
        add("f 3", "->D.MS", 97, REPLACE_X, Hp65Function.TO_DMS);
        add("f-1 3", "D.MS->", 180, REPLACE_X, Hp65Function.FROM_DMS);
        add("f 0", "->OCT", 150, REPLACE_X, Hp65Function.TO_OCTAL);
        add("f-1 0", "OCT->", 95, REPLACE_X, Hp65Function.FROM_OCTAL);
        add("f .", "INT", 57, REPLACE_X, SharedFunction.INTEGER_PART);
        add("f-1 .", "FRAC", 57, REPLACE_X, SharedFunction.FRACTION_PART);
        add("g 3", "n!", 180, REPLACE_X, Hp65Function.FACTORIAL);
        add("g 4", "1/x", 135, REPLACE_X, Hp65Function.RECIPROCAL);
        add("g 5", "y^x", 640, DROP, Hp65Function.POWER);
        add("g 6", "ABS", 57, REPLACE_X, SharedFunction.ABSOLUTE);
    }

    private static void registers() {
        for (int n = 1; n <= 9; n++) {
            add("STO " + n, "STO " + n, n < 9 ? 60 : 66, Operation.STORE, n);
            add("RCL " + n, "RCL " + n, n < 9 ? 60 : 66, Operation.RECALL, n);
            add("STO + " + n, "STO + " + n, 107, Operation.STORE_RESULT, n, SharedFunction.ADD);
            add("STO - " + n, "STO - " + n, 107, Operation.STORE_RESULT, n, SharedFunction.SUBTRACT);
            add("STO * " + n, "STO * " + n, 150, Operation.STORE_RESULT, n, SharedFunction.MULTIPLY);
            add("STO / " + n, "STO / " + n, 175, Operation.STORE_RESULT, n, Hp65Function.DIVIDE);
        }
        List<String> operators = List.of("+", "-", "*", "/");
        for (String earlier : operators) {
            for (String latest : operators) {
                KEYBOARD.alias("STO " + earlier + " " + latest, "STO " + latest);
            }
        }
        add("g .", "DSZ", 50, Operation.COUNT_DOWN, COUNTER, Hp65Function.DECREMENT);
    }

    private static void programming() {
        for (char c : "0123456789ABCDE".toCharArray()) {
            String name = String.valueOf(c);
            add("LBL " + name, "LBL " + name, 44, Operation.LABEL, Codes.of(name));
            add("GTO " + name, "GTO " + name, 52, Control.GO_TO, Codes.of(name));
            if (c >= 'A') {
                add(name, name, 28, Control.LETTER, Codes.of(name));
            }
        }
        for (int flag = 1; flag <= 2; flag++) {
            String set = flag == 1 ? " -" : " *";
            String test = flag == 1 ? " +" : " /";
            add("f" + set, "SF " + flag, 42, Control.SET_FLAG, flag);
            add("f-1" + set, "CF " + flag, 42, Control.CLEAR_FLAG, flag);
            add("f" + test, "TF " + flag, 42, Control.TEST_FLAG_ON, flag);
            add("f-1" + test, "TF " + flag + " OFF", 42, Control.TEST_FLAG_OFF, flag);
        }
        add("g DSP", "x!=y", 22, Comparison.X_DIFFERS_FROM_Y, SCRATCH);
        add("g GTO", "x<=y", 42, Comparison.X_AT_MOST_Y, SCRATCH);
        add("g LBL", "x=y", 22, Comparison.X_EQUALS_Y, SCRATCH);
        add("g RTN", "x>y", 42, Comparison.X_ABOVE_Y, SCRATCH);
        add("g 1", "NOP", 17, Operation.NOTHING);
        add("RTN", "RTN", 28, Control.RETURN);
        // No time is published for R/S: it is taken to be a NOP's.
        add("R/S", "R/S", 17, Control.RUN_STOP);
        add("SST", "SST", 0, Control.SINGLE_STEP);
        KEYBOARD.legend("CLEAR PRGM", "f CLX");
        KEYBOARD.legend("DEL", "g CLX");
    }

    private static void add(String keys, String name, int millis, Action action) {
        add(keys, name, millis, action, NO_OPERAND);
    }

    private static void add(String keys, String name, int millis, Action action, int operand) {
        add(keys, name, millis, action, operand, SharedFunction.NONE);
    }

    private static void add(String keys, String name, int millis, Action action, Function function) {
        add(keys, name, millis, action, NO_OPERAND, function);
    }

    /** A command keeps only the time of its last step: each prefix step is counted as it is executed. */
    private static void add(String keyNames, String name, int millis, Action action, int operand, Function function) {
        List<Key> keys = KEYBOARD.keys(keyNames);
        int prefixSteps = Codes.of(keyNames) == Codes.NONE ? keys.size() - 1 : 0;
        KEYBOARD.define(new Command(
                name,
                keys,
                action,
                operand,
                function,
                action.lift(),
                millis * Machine.TICKS_PER_MILLISECOND - prefixSteps * Timing.PREFIX));
    }

    private static void describe(int code, List<Key> keys) {
        if (keys.isEmpty()) {
            return;
        }
        StringJoiner keycodes = new StringJoiner(" ");
        for (Key key : keys) {
            keycodes.add(Digits.padded(key.keycode(), 2));
        }
        Command merged =
                keys.size() == 1 ? null : requireNonNull(KEYBOARD.find(keys)).command();
        MERGED[code] = merged;
        INSTRUCTIONS[code] = new Instruction(
                code, keycodes.toString(), Key.names(keys), merged == null ? Key.names(keys) : merged.name());
    }

    static @Nullable Instruction instruction(int code) {
        return code >= 0 && code < Codes.COUNT ? INSTRUCTIONS[code] : null;
    }

    /** The one step that records these keys, or null. */
    static @Nullable Instruction recording(String keys) {
        return instruction(Codes.of(keys));
    }

    /** The command of a merged step, or null for a step that is one key. */
    static @Nullable Command merged(int code) {
        return MERGED[code];
    }
}
