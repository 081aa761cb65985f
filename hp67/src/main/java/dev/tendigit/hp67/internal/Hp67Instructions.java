package dev.tendigit.hp67.internal;

import static dev.tendigit.core.spi.operation.Effect.DROP;
import static dev.tendigit.core.spi.operation.Effect.REPLACE_X;
import static dev.tendigit.core.spi.operation.Effect.REPLACE_X_AND_Y;
import static dev.tendigit.core.spi.operation.Operation.doing;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Edit;
import dev.tendigit.core.spi.keyboard.InstructionSet;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.math.wide.WideFunction;
import dev.tendigit.core.spi.math.wide.WideStatistics;
import dev.tendigit.core.spi.math.wide.WideTrigonometry;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Cost;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.OutOfRange;
import dev.tendigit.core.spi.operation.Output;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.SharedFunction;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keyboard and its 250 instructions. */
final class Hp67Instructions extends InstructionSet {
    /** The register I. */
    static final int INDEX = 25;

    /** The flag that a keyed number or a data card sets. */
    static final int DATA_ENTRY_FLAG = 3;

    private static final String LETTERS = "ABCDE";
    private static final int REGISTER_A = 20;
    private static final int MILLIS_FOR_INDEX = 28;
    private static final Places ALL_REGISTERS = Places.registers(0, INDEX);
    private static final Places PRIMARY_REGISTERS = Places.registers(0, 9).and(Places.registers(REGISTER_A, INDEX));
    private static final WideTrigonometry TRIGONOMETRY = new WideTrigonometry(9_999_666_686_667L, true);
    private static final WideStatistics STATISTICS = new WideStatistics(19, 14, 15, 16, 17, 18);

    static final Hp67Instructions ALL = new Hp67Instructions();

    private Hp67Instructions() {
        super(new Keyboard(
                false,
                Map.of("f", "", "g", "", "h", ""),
                "A B C D E",
                "S+ GTO DSP (i) SST",
                "f g STO RCL h",
                "ENTER CHS EEX CLX",
                "- 7 8 9",
                "+ 4 5 6",
                "* 1 2 3",
                "/ 0 . R/S"));
        typingAndStack();
        modes();
        functions();
        statistics();
        registers();
        jumps();
        tests();
        inputAndOutput();
        editing();
    }

    /** What a letter key does while the default functions are on; null for any other key. */
    @Nullable
    Command defaultFunction(Key key) {
        int letter = LETTERS.indexOf(key.name());
        return letter < 0
                ? null
                : keyboard.command(
                        keyboard.keys(List.of("h 4", "f 9", "h 5", "h 8", "h 7").get(letter)));
    }

    private void typingAndStack() {
        for (int n = 0; n <= 9; n++) {
            add(
                    0x10 + n,
                    "" + n,
                    "" + n,
                    doing(EntryKey.DIGIT).operand(n).cost(Cost.ofMillis(75).whileTyping(75, 50)));
        }
        add(0x1A, ".", ".", 35, EntryKey.POINT);
        add(0x1D, "EEX", "EEX", 35, EntryKey.EEX);
        add(0x1C, "CHS", "CHS", 35, EntryKey.CHS);
        add(0x1B, "ENTER", "ENTER", 30, Effect.ENTER);
        add(0x32, "CLX", "CLX", 30, Effect.CLEAR_X);
        add(0x30, "h 7", "x<>y", 30, Effect.EXCHANGE);
        add(0x31, "h 8", "RDN", 30, Effect.ROLL_DOWN);
        add(0x47, "h 9", "RUP", 30, Effect.ROLL_UP);
        add(0x43, "h 0", "LASTx", 30, Effect.LAST_X);
        add(0x48, "h 2", "PI", 35, doing(Effect.NUMBER).number(Packed.PI));
    }

    private void modes() {
        add(0x49, "h ENTER", "DEG", 30, Effect.ANGLE_MODE, AngleMode.DEG.ordinal());
        add(0x4A, "h CHS", "RAD", 30, Effect.ANGLE_MODE, AngleMode.RAD.ordinal());
        add(0x4B, "h EEX", "GRD", 30, Effect.ANGLE_MODE, AngleMode.GRD.ordinal());
        neutral(0x34, "f DSP", "FIX", 30, doing(Effect.DISPLAY_STYLE).operand(DisplayFormat.Style.FIX.ordinal()));
        neutral(0x36, "g DSP", "SCI", 30, doing(Effect.DISPLAY_STYLE).operand(DisplayFormat.Style.SCI.ordinal()));
        neutral(0x33, "h DSP", "ENG", 30, doing(Effect.DISPLAY_STYLE).operand(DisplayFormat.Style.ENG.ordinal()));
        for (int n = 0; n <= 9; n++) {
            neutral(
                    0x60 + n,
                    "DSP " + n,
                    "DSP " + n,
                    35,
                    doing(Effect.DISPLAY_DIGITS).operand(n));
        }
        neutral(
                0x6F,
                "DSP (i)",
                "DSP (i)",
                35 + MILLIS_FOR_INDEX,
                doing(Effect.DISPLAY_DIGITS).indirect(INDEX).registers(Places.registers(0, 9)));
    }

    private void functions() {
        add(0x38, "-", "-", 50, DROP, SharedFunction.SUBTRACT);
        add(0x37, "+", "+", 50, DROP, SharedFunction.ADD);
        add(0x39, "*", "*", 100, DROP, SharedFunction.MULTIPLY);
        add(0x1E, "/", "/", 130, DROP, WideFunction.DIVIDE);
        add(0x01, "h 4", "1/x", 130, REPLACE_X, WideFunction.RECIPROCAL);
        add(0x02, "g 9", "x^2", 100, REPLACE_X, SharedFunction.SQUARE);
        add(0x03, "f 9", "SQRT", 130, REPLACE_X, SharedFunction.SQUARE_ROOT);
        add(0x04, "f 0", "%", 100, REPLACE_X, WideFunction.PERCENT);
        add(0x24, "g 0", "%CH", 170, REPLACE_X, Hp67Function.PERCENT_CHANGE);
        add(0x06, "h 5", "y^x", 860, DROP, WideFunction.POWER);
        add(0x07, "f 7", "LN", 565, REPLACE_X, WideFunction.LN);
        add(0x08, "g 7", "e^x", 350, REPLACE_X, WideFunction.EXP);
        add(0x27, "f 8", "LOG", 660, REPLACE_X, WideFunction.LOG);
        add(0x28, "g 8", "10^x", 410, REPLACE_X, WideFunction.EXP10);
        add(0x26, "h 6", "ABS", 30, REPLACE_X, SharedFunction.ABSOLUTE);
        add(0x29, "f .", "INT", 35, REPLACE_X, SharedFunction.INTEGER_PART);
        add(0x2D, "g .", "FRAC", 35, REPLACE_X, SharedFunction.FRACTION_PART);
        add(0x2E, "f (i)", "RND", 60, REPLACE_X, Hp67Function.ROUND);
        add(
                0x21,
                "h /",
                "N!",
                doing(REPLACE_X)
                        .function(Hp67Function.FACTORIAL)
                        .outOfRange(OutOfRange.OVERFLOW_STOPS)
                        .cost(Cost.ofMillis(25)
                                .plusByX(x -> 9 * Cost.TICKS_PER_MILLISECOND * Hp67Function.factors(x))));

        angular(0x0A, "f 4", "SIN", 1000, 190, REPLACE_X, TRIGONOMETRY.function(Formula.SIN));
        angular(0x0B, "f 5", "COS", 1000, 190, REPLACE_X, TRIGONOMETRY.function(Formula.COS));
        angular(0x0C, "f 6", "TAN", 700, 190, REPLACE_X, TRIGONOMETRY.function(Formula.TAN));
        angular(0x0D, "f 1", "->R", 1000, 190, REPLACE_X_AND_Y, TRIGONOMETRY.function(Formula.TO_RECTANGULAR));
        angular(0x2A, "g 4", "ASIN", 860, 80, REPLACE_X, TRIGONOMETRY.function(Formula.ASIN));
        angular(0x2B, "g 5", "ACOS", 860, 80, REPLACE_X, TRIGONOMETRY.function(Formula.ACOS));
        angular(0x2C, "g 6", "ATAN", 700, 80, REPLACE_X, TRIGONOMETRY.function(Formula.ATAN));
        angular(0x09, "g 1", "->P", 1000, 80, REPLACE_X_AND_Y, TRIGONOMETRY.function(Formula.TO_POLAR));
        add(0x3A, "g 2", "D->R", 240, REPLACE_X, Hp67Function.TO_RADIANS);
        add(0x3B, "f 2", "R->D", 170, REPLACE_X, Hp67Function.TO_DEGREES);
        add(0x3C, "g 3", "->H.MS", 60, REPLACE_X, WideFunction.TO_HMS);
        add(0x3D, "f 3", "->H", 75, REPLACE_X, WideFunction.TO_HOURS);
        add(0x40, "h .", "H.MS+", 170, DROP, Hp67Function.HMS_SUM);
    }

    private void statistics() {
        Operation.Builder sum = doing(REPLACE_X).lift(Lift.DISABLE);
        add(0x05, "S+", "S+", 350, sum.function(STATISTICS.function(Formula.SIGMA_PLUS)));
        add(0x25, "h S+", "S-", 350, sum.function(STATISTICS.function(Formula.SIGMA_MINUS)));
        add(0x0F, "RCL S+", "RCL S+", 30, REPLACE_X_AND_Y, STATISTICS.function(Formula.SUMS));
        add(0x22, "f S+", "MEAN", 170, REPLACE_X_AND_Y, STATISTICS.function(Formula.MEANS));
        add(0x23, "g S+", "SDEV", 700, REPLACE_X_AND_Y, STATISTICS.function(Formula.DEVIATIONS));
    }

    private void registers() {
        withRegister(0x70, 0x3F, "RCL", 35, doing(Effect.RECALL));
        withRegister(0x90, 0x3E, "STO", 30, doing(Effect.STORE));
        storageArithmetic(0xA0, "-", 50, SharedFunction.SUBTRACT);
        storageArithmetic(0xC0, "+", 50, SharedFunction.ADD);
        storageArithmetic(0xE0, "*", 100, SharedFunction.MULTIPLY);
        storageArithmetic(0x80, "/", 130, WideFunction.DIVIDE);
        for (int n = 0; n < LETTERS.length(); n++) {
            char letter = LETTERS.charAt(n);
            add(0x7A + n, "RCL " + letter, "RCL " + letter, 35, Effect.RECALL, REGISTER_A + n);
            add(0x9A + n, "STO " + letter, "STO " + letter, 30, Effect.STORE, REGISTER_A + n);
        }
        add(0x7F, "h RCL", "RCL I", 35, Effect.RECALL, INDEX);
        add(0x9F, "h STO", "STO I", 30, Effect.STORE, INDEX);
        add(0x46, "h (i)", "x<>I", 30, Effect.EXCHANGE_WITH_REGISTER, INDEX);
        add(0x4C, "f CHS", "P<>S", 75, doing(Effect.EXCHANGE_BANKS).registers(Places.registers(0, 19)));
        add(0x4D, "f EEX", "CLEAR REG", 60, doing(Effect.CLEAR_REGISTERS).registers(PRIMARY_REGISTERS));
        counter(0x5C, "RCL", "ISZ", doing(Control.COUNT_UP).function(SharedFunction.PLUS_ONE));
        counter(0x5E, "STO", "DSZ", doing(Control.COUNT_DOWN).function(SharedFunction.MINUS_ONE));
        keyboard.alias("(i)", "RCL (i)");
        for (String sign : List.of("-", "+", "*", "/")) {
            keyboard.alias("STO " + sign + " /", "STO /");
        }
    }

    private void jumps() {
        for (int n = 0; n < 15; n++) {
            String label = Integer.toHexString(n).toUpperCase(Locale.ROOT);
            labelled(0xB0 + n, "f GTO " + label, "GSB", label, 72, Control.GO_SUB);
            labelled(0xD0 + n, "GTO " + label, "GTO", label, 72, Control.GO_TO);
            labelled(0xF0 + n, "f SST " + label, "LBL", label, 30, Control.LABEL);
        }
        for (int n = 0; n < LETTERS.length(); n++) {
            String key = LETTERS.substring(n, n + 1);
            String label = key.toLowerCase(Locale.ROOT);
            labelled(0xAA + n, "g GTO " + key, "GSB", label, 72, Control.GO_SUB);
            labelled(0xCA + n, "GTO f " + key, "GTO", label, 72, Control.GO_TO);
            labelled(0xEA + n, "g SST " + key, "LBL", label, 30, Control.LABEL);
            keyboard.alias(key, "f GTO " + key);
            keyboard.alias("f " + key, "g GTO " + key);
            keyboard.legend(label, "f " + key);
        }
        add(
                0xBF,
                "f GTO (i)",
                "GSB (i)",
                72 + MILLIS_FOR_INDEX,
                doing(Control.GO_SUB).indirect(INDEX));
        add(
                0xDF,
                "GTO (i)",
                "GTO (i)",
                72 + MILLIS_FOR_INDEX,
                doing(Control.GO_TO).indirect(INDEX));
        add(0x0E, "h GTO", "RTN", 30, Control.RETURN);
        add(0x00, "R/S", "R/S", 30, Control.STOP);
        keyboard.fallBack("GTO f", "f");
        keyboard.legend("GSB", "f GTO");
        keyboard.legend("GSB f", "g GTO");
        keyboard.legend("LBL", "f SST");
        keyboard.legend("LBL f", "g SST");
    }

    private void tests() {
        add(0x50, "g +", "x!=y", 35, Conditional.X_DIFFERS_FROM_Y);
        add(0x51, "g -", "x=y", 35, Conditional.X_EQUALS_Y);
        add(0x52, "g /", "x>y", 50, Conditional.X_ABOVE_Y);
        add(0x57, "g *", "x<=y", 50, Conditional.X_AT_MOST_Y);
        add(0x53, "f +", "x!=0", 35, Conditional.X_IS_NOT_ZERO);
        add(0x54, "f -", "x=0", 35, Conditional.X_IS_ZERO);
        add(0x55, "f /", "x>0", 35, Conditional.X_IS_POSITIVE);
        add(0x56, "f *", "x<0", 35, Conditional.X_IS_NEGATIVE);
        for (int flag = 0; flag <= 3; flag++) {
            add(0x8A + flag, "h - " + flag, "SF " + flag, 35, Effect.SET_FLAG, flag);
            add(0x6A + flag, "h + " + flag, "CF " + flag, 35, Effect.CLEAR_FLAG, flag);
            add(
                    0x58 + flag,
                    "h * " + flag,
                    "F? " + flag,
                    35,
                    flag < 2 ? Control.IF_FLAG_ON : Control.IF_FLAG_ON_CLEARING,
                    flag);
        }
        keyboard.legend("SF", "h -");
        keyboard.legend("CF", "h +");
        keyboard.legend("F?", "h *");
    }

    private void inputAndOutput() {
        add(0x20, "h 1", "PAUSE", 1280, doing(Control.PAUSE).output(Output.X_AWAITING_KEYS));
        neutral(0x35, "f R/S", "-x-", 4900, doing(Control.PAUSE));
        neutral(0x42, "g R/S", "STK", 12_800, doing(Control.PAUSE).output(Output.STACK));
        neutral(
                0x4E,
                "h 3",
                "REG",
                27_500,
                doing(Control.PAUSE).output(Output.REGISTERS).registers(PRIMARY_REGISTERS));
        neutral(0x41, "h R/S", "SPACE", 30, doing(Effect.NOTHING).keepingEntry());
        neutral(0x45, "g ENTER", "MERGE", 30, doing(Control.MERGE).keepingEntry());
        add(0x44, "f ENTER", "W/DATA", 30, doing(Control.WRITE_DATA).registers(ALL_REGISTERS));
    }

    private void editing() {
        addEdit("SST", "SST", Edit.SINGLE_STEP);
        addEdit("h SST", "BST", Edit.BACK_STEP);
        addEdit("h CLX", "DEL", Edit.DELETE);
        addEdit("f CLX", "CLEAR PRGM", Edit.CLEAR_PROGRAM);
        addGoToStep(3);
        keyboard.restartOn("GTO .", "GTO", ". f");
    }

    /** Operands 0 to 9, and (i). */
    private void withRegister(int code, int indirectCode, String prefix, int millis, Operation.Builder row) {
        for (int n = 0; n <= 9; n++) {
            add(code + n, prefix + " " + n, prefix + " " + n, millis, row.operand(n));
        }
        add(
                indirectCode,
                prefix + " (i)",
                prefix + " (i)",
                millis + MILLIS_FOR_INDEX,
                row.indirect(INDEX).registers(ALL_REGISTERS));
    }

    /** An overflow in a register is an Error. */
    private void storageArithmetic(int code, String sign, int millis, MathFunction function) {
        withRegister(
                code,
                code + 0xF,
                "STO " + sign,
                millis,
                doing(Effect.STORE_RESULT).function(function).outOfRange(OutOfRange.OVERFLOW_FAILS));
    }

    /** After f the counter is I, and after g the register that I names. It has run out once its magnitude is below 1. */
    private void counter(int code, String key, String name, Operation.Builder row) {
        add(code, "f " + key, name, 50, row.operand(INDEX).number(Packed.ONE));
        add(
                code + 1,
                "g " + key,
                name + " (i)",
                50 + MILLIS_FOR_INDEX,
                row.indirect(INDEX).registers(ALL_REGISTERS));
    }

    private void labelled(int code, String keys, String name, String label, int millis, Control control) {
        add(code, keys, name + " " + label, millis, doing(control).label(label));
    }

    /** One of the few instructions that leave stack lift as it is. */
    private void neutral(int code, String keys, String name, int millis, Operation.Builder row) {
        super.add(code, keys, name, row.cost(Cost.ofMillis(millis)));
    }

    /** Any other that does not disable lift enables it. */
    @Override
    protected void add(int code, String keys, String name, Operation.Builder row) {
        super.add(code, keys, name, row.neverNeutral());
    }
}
