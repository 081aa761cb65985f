package dev.tendigit.hp65.internal;

import static dev.tendigit.core.spi.operation.Effect.DROP;
import static dev.tendigit.core.spi.operation.Effect.REPLACE_X;
import static dev.tendigit.core.spi.operation.Effect.REPLACE_X_AND_Y;
import static dev.tendigit.core.spi.operation.Operation.doing;
import static dev.tendigit.hp65.internal.arithmetic.Hp65Function.SCRATCH;
import static java.util.Objects.requireNonNull;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.math.classic.ClassicFunction;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Cost;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.OutOfRange;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.hp65.internal.arithmetic.Hp65Function;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What every sequence of keys does. Each row gives the keys, the name, the real machine's milliseconds with the prefix
 * steps, and the action. The {@link StepCodes} of its steps follow from the keys.
 */
final class Hp65Instructions {
    static final Keyboard KEYBOARD = StepCodes.KEYBOARD;

    /** The names that a label may have. */
    static final List<String> LABELS = List.of("0 1 2 3 4 5 6 7 8 9 A B C D E".split(" ", -1));

    /** Any step that waits for the next. */
    static final Operation PREFIX =
            doing(Control.PREFIX).cost(Cost.ofTicks(ExtraTimes.PREFIX)).named("prefix");

    private static final int COUNTER = 8;
    private static final @Nullable Instruction[] INSTRUCTIONS = new Instruction[StepCodes.COUNT];
    private static final @Nullable Command[] MERGED = new Command[StepCodes.COUNT];

    static {
        typingAndStack();
        functions();
        registers();
        programming();
        for (int code = 0; code < StepCodes.COUNT; code++) {
            describe(code, StepCodes.keys(code));
        }
    }

    private Hp65Instructions() {}

    private static void typingAndStack() {
        for (int n = 0; n <= 9; n++) {
            add(
                    "" + n,
                    "" + n,
                    Cost.ofMillis(52).whileTyping(52, 27),
                    doing(EntryKey.DIGIT).operand(n));
            add("DSP " + n, "DSP " + n, 52, Effect.SCI, n);
            add("DSP . " + n, "DSP ." + n, 72, Effect.FIX, n);
        }
        KEYBOARD.alias("DSP . .", "DSP .");
        add(".", ".", Cost.ofMillis(52).whileTyping(27, 27), doing(EntryKey.POINT));
        add("EEX", "EEX", Cost.ofMillis(52).whileTyping(27, 27), doing(EntryKey.EEX));
        add("CHS", "CHS", 19, EntryKey.CHS);
        add("ENTER", "ENTER", 19, Effect.ENTER);
        add("CLX", "CLX", 19, Effect.CLEAR_X);
        add("g 7", "x<>y", 19, Effect.EXCHANGE);
        add("g 8", "RDN", 19, Effect.ROLL_DOWN);
        add("g 9", "RUP", 19, Effect.ROLL_UP);
        add("g 0", "LASTx", 19, Effect.LAST_X);
        add("g 2", "PI", 57, doing(Effect.NUMBER).number(Packed.PI));
        add("g ENTER", "DEG", 42, Effect.ANGLE_MODE, AngleMode.DEG.ordinal());
        add("g CHS", "RAD", 42, Effect.ANGLE_MODE, AngleMode.RAD.ordinal());
        add("g EEX", "GRD", 42, Effect.ANGLE_MODE, AngleMode.GRD.ordinal());
        for (String shift : List.of("f", "f-1")) {
            add(shift + " ENTER", "CLEAR PREFIX", 42, Effect.NOTHING);
            add(shift + " CHS", "CLEAR STK", 42, Effect.CLEAR_STACK);
            add(shift + " EEX", "CLEAR REG", 57, doing(Effect.CLEAR_REGISTERS).registers(Places.registers(1, 9)));
        }
    }

    private static void functions() {
        add("+", "+", 43, DROP, SharedFunction.ADD);
        add("-", "-", 43, DROP, SharedFunction.SUBTRACT);
        add("*", "*", 85, DROP, SharedFunction.MULTIPLY);
        add("/", "/", 105, DROP, ClassicFunction.DIVIDE);
        add("f 7", "LN", 350, REPLACE_X, ClassicFunction.LN);
        add("f-1 7", "e^x", 320, REPLACE_X, ClassicFunction.EXP);
        add("f 8", "LOG", 440, REPLACE_X, ClassicFunction.LOG);
        add("f-1 8", "10^x", 380, REPLACE_X, ClassicFunction.EXP10);
        add("f 9", "SQRT", 155, REPLACE_X, SharedFunction.SQUARE_ROOT);
        add("f-1 9", "x^2", 120, REPLACE_X, SharedFunction.SQUARE);
        angular("f 4", "SIN", 800, REPLACE_X, Hp65Function.SIN);
        angular("f-1 4", "ASIN", 800, REPLACE_X, Hp65Function.ASIN);
        angular("f 5", "COS", 800, REPLACE_X, Hp65Function.COS);
        angular("f-1 5", "ACOS", 800, REPLACE_X, Hp65Function.ACOS);
        angular("f 6", "TAN", 565, REPLACE_X, Hp65Function.TAN);
        angular("f-1 6", "ATAN", 565, REPLACE_X, Hp65Function.ATAN);
        angular("f 1", "->P", 880, REPLACE_X_AND_Y, Hp65Function.TO_POLAR);
        angular("f-1 1", "->R", 880, REPLACE_X_AND_Y, Hp65Function.TO_RECTANGULAR);
        add("f 2", "D.MS+", 350, DROP, Hp65Function.ADD_DMS);
        add("f-1 2", "D.MS-", 350, DROP, Hp65Function.SUBTRACT_DMS);
        add("f 3", "->D.MS", 97, REPLACE_X, Hp65Function.TO_DMS);
        add("f-1 3", "D.MS->", 180, REPLACE_X, Hp65Function.FROM_DMS);
        add("f 0", "->OCT", 150, REPLACE_X, Hp65Function.TO_OCTAL);
        add("f-1 0", "OCT->", 95, REPLACE_X, Hp65Function.FROM_OCTAL);
        add("f .", "INT", 57, REPLACE_X, SharedFunction.INTEGER_PART);
        add("f-1 .", "FRAC", 57, REPLACE_X, SharedFunction.FRACTION_PART);
        add(
                "g 3",
                "n!",
                Cost.ofMillis(180).plusByX(new ExtraTimes.Factors()),
                doing(REPLACE_X).function(Hp65Function.FACTORIAL));
        add("g 4", "1/x", 135, REPLACE_X, ClassicFunction.RECIPROCAL);
        add("g 5", "y^x", 640, DROP, ClassicFunction.POWER);
        add("g 6", "ABS", 57, REPLACE_X, SharedFunction.ABSOLUTE);
    }

    private static void registers() {
        for (int n = 1; n <= 9; n++) {
            add("STO " + n, "STO " + n, n < 9 ? 60 : 66, Effect.STORE, n);
            add("RCL " + n, "RCL " + n, n < 9 ? 60 : 66, Effect.RECALL, n);
            add(
                    "STO + " + n,
                    "STO + " + n,
                    107,
                    doing(Effect.STORE_RESULT).operand(n).function(SharedFunction.ADD));
            add(
                    "STO - " + n,
                    "STO - " + n,
                    107,
                    doing(Effect.STORE_RESULT).operand(n).function(SharedFunction.SUBTRACT));
            add(
                    "STO * " + n,
                    "STO * " + n,
                    150,
                    doing(Effect.STORE_RESULT).operand(n).function(SharedFunction.MULTIPLY));
            add(
                    "STO / " + n,
                    "STO / " + n,
                    175,
                    doing(Effect.STORE_RESULT).operand(n).function(ClassicFunction.DIVIDE));
        }
        List<String> operators = List.of("+", "-", "*", "/");
        for (String earlier : operators) {
            for (String latest : operators) {
                KEYBOARD.alias("STO " + earlier + " " + latest, "STO " + latest);
            }
        }
        // Only zero is below the smallest number.
        add(
                "g .",
                "DSZ",
                50,
                doing(Control.COUNT_DOWN)
                        .operand(COUNTER)
                        .function(Hp65Function.DECREMENT)
                        .number(Packed.SMALLEST));
    }

    private static void programming() {
        for (String name : LABELS) {
            add("LBL " + name, "LBL " + name, 44, doing(Control.LABEL).label(name));
            add("GTO " + name, "GTO " + name, 52, doing(Control.GO_TO).label(name));
            if (!KEYBOARD.key(name).isDigit()) {
                add(name, name, 28, doing(Control.GO_SUB).label(name));
            }
        }
        for (int flag = 1; flag <= 2; flag++) {
            String set = flag == 1 ? " -" : " *";
            String test = flag == 1 ? " +" : " /";
            add("f" + set, "SF " + flag, 42, Effect.SET_FLAG, flag);
            add("f-1" + set, "CF " + flag, 42, Effect.CLEAR_FLAG, flag);
            add("f" + test, "TF " + flag, 42, Control.IF_FLAG_ON, flag);
            add("f-1" + test, "TF " + flag + " OFF", 42, Control.IF_FLAG_OFF, flag);
        }
        add("g DSP", "x!=y", 22, Conditional.X_DIFFERS_FROM_Y, SCRATCH);
        add("g GTO", "x<=y", 42, Conditional.X_AT_MOST_Y, SCRATCH);
        add("g LBL", "x=y", 22, Conditional.X_EQUALS_Y, SCRATCH);
        add("g RTN", "x>y", 42, Conditional.X_ABOVE_Y, SCRATCH);
        add("g 1", "NOP", 17, Effect.NOTHING);
        add("RTN", "RTN", 28, Control.RETURN);
        add("R/S", "R/S", 28, doing(Control.STOP).lift(Lift.PROMPT));
        add("SST", "SST", 0, Effect.NOTHING);
        KEYBOARD.legend("CLEAR PRGM", "f CLX");
        KEYBOARD.legend("DEL", "g CLX");
    }

    private static void add(String keys, String name, int millis, Action action) {
        add(keys, name, millis, doing(action));
    }

    private static void add(String keys, String name, int millis, Action action, int operand) {
        add(keys, name, millis, doing(action).operand(operand));
    }

    private static void add(String keys, String name, int millis, Effect effect, MathFunction function) {
        add(keys, name, millis, doing(effect).function(function));
    }

    /** A function that is quicker in RAD mode, where no angle has to be converted. */
    private static void angular(String keys, String name, int millis, Effect effect, MathFunction function) {
        add(keys, name, Cost.ofMillis(millis).lessInRadians(137), doing(effect).function(function));
    }

    private static void add(String keys, String name, int millis, Operation.Builder row) {
        add(keys, name, Cost.ofMillis(millis), row);
    }

    /**
     * An operation keeps only the time of its last step: each prefix step is counted as it is executed. On this machine
     * every overflow and underflow halts a program.
     */
    private static void add(String keyNames, String name, Cost cost, Operation.Builder row) {
        List<Key> keys = KEYBOARD.keys(keyNames);
        int prefixSteps = StepCodes.of(keyNames) == StepCodes.NONE ? keys.size() - 1 : 0;
        row.cost(cost.plus(-prefixSteps * ExtraTimes.PREFIX))
                .outOfRange(OutOfRange.STOPS)
                .failure(BlinkingError.FAILURE);
        KEYBOARD.define(new Command(keys, row.named(name)));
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
        return code >= 0 && code < StepCodes.COUNT ? INSTRUCTIONS[code] : null;
    }

    /** The one step that records these keys, or null. */
    static @Nullable Instruction recording(String keys) {
        return instruction(StepCodes.of(keys));
    }

    /** The command of a merged step, or null for a step that is one key. */
    static @Nullable Command merged(int code) {
        return MERGED[code];
    }
}
