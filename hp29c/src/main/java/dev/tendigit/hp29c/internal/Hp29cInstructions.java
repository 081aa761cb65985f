package dev.tendigit.hp29c.internal;

import static dev.tendigit.core.spi.operation.Effect.DROP;
import static dev.tendigit.core.spi.operation.Effect.REPLACE_X;
import static dev.tendigit.core.spi.operation.Effect.REPLACE_X_AND_Y;
import static dev.tendigit.core.spi.operation.Operation.doing;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.keyboard.Edit;
import dev.tendigit.core.spi.keyboard.InstructionSet;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.math.wide.WideFunction;
import dev.tendigit.core.spi.math.wide.WideStatistics;
import dev.tendigit.core.spi.math.wide.WideTrigonometry;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.OutOfRange;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.SharedFunction;
import java.util.Map;

/** The keyboard and its 232 instructions. */
final class Hp29cInstructions extends InstructionSet {
    private static final WideTrigonometry TRIGONOMETRY = new WideTrigonometry(9_999_666_686_665L, false);
    private static final WideStatistics STATISTICS = new WideStatistics(10, 11, 12, 13, 14, 15);
    private static final int INDEX = 0;
    private static final Places ALL_REGISTERS = Places.registers(0, 29);

    static final InstructionSet ALL = new Hp29cInstructions();

    private Hp29cInstructions() {
        super(new Keyboard(
                false,
                Map.of("f", "", "g", ""),
                "SST GSB GTO f g",
                "x<>y RDN STO RCL S+",
                "ENTER CHS EEX CLX",
                "- 7 8 9",
                "+ 4 5 6",
                "* 1 2 3",
                "/ 0 . R/S"));
        typingAndStack();
        functions();
        registers();
        programming();
        editing();
    }

    private void typingAndStack() {
        for (int n = 0; n <= 9; n++) {
            add(0x10 + n, "" + n, "" + n, 68, EntryKey.DIGIT, n);
            add(0x40 + n, "f SST " + n, "FIX " + n, 47, Effect.FIX, n);
            add(0x50 + n, "f GSB " + n, "SCI " + n, 47, Effect.SCI, n);
            add(0x60 + n, "f GTO " + n, "ENG " + n, 47, Effect.ENG, n);
        }
        add(0x1A, ".", ".", 68, EntryKey.POINT);
        add(0x03, "EEX", "EEX", 40, EntryKey.EEX);
        add(0x02, "CHS", "CHS", 40, EntryKey.CHS);
        add(0x01, "ENTER", "ENTER", 30, Effect.ENTER);
        add(0x04, "CLX", "CLX", 30, Effect.CLEAR_X);
        add(0x4A, "x<>y", "x<>y", 40, Effect.EXCHANGE);
        add(0x4B, "RDN", "RDN", 40, Effect.ROLL_DOWN);
        add(0x2A, "f .", "LASTx", 40, Effect.LAST_X);
        add(0x3A, "g .", "PI", 47, doing(Effect.NUMBER).number(Packed.PI));
        add(0x4F, "g CLX", "DEG", 40, Effect.ANGLE_MODE, AngleMode.DEG.ordinal());
        add(0x5F, "g EEX", "RAD", 40, Effect.ANGLE_MODE, AngleMode.RAD.ordinal());
        add(0x6F, "g CHS", "GRD", 40, Effect.ANGLE_MODE, AngleMode.GRD.ordinal());
    }

    private void functions() {
        add(0x1B, "-", "-", 47, DROP, SharedFunction.SUBTRACT);
        add(0x1C, "+", "+", 47, DROP, SharedFunction.ADD);
        add(0x1D, "*", "*", 85, DROP, SharedFunction.MULTIPLY);
        add(0x1E, "/", "/", 130, DROP, WideFunction.DIVIDE);
        add(0x20, "f 0", "->H.MS", 68, REPLACE_X, WideFunction.TO_HMS);
        add(0x21, "f 1", "INT", 40, REPLACE_X, SharedFunction.INTEGER_PART);
        add(0x22, "f 2", "SQRT", 130, REPLACE_X, SharedFunction.SQUARE_ROOT);
        add(0x23, "f 3", "y^x", 820, DROP, WideFunction.POWER);
        angular(0x24, "f 4", "SIN", 1000, 215, REPLACE_X, TRIGONOMETRY.function(Formula.SIN));
        angular(0x25, "f 5", "COS", 1000, 215, REPLACE_X, TRIGONOMETRY.function(Formula.COS));
        angular(0x26, "f 6", "TAN", 680, 215, REPLACE_X, TRIGONOMETRY.function(Formula.TAN));
        add(0x27, "f 7", "LN", 520, REPLACE_X, WideFunction.LN);
        add(0x28, "f 8", "LOG", 520, REPLACE_X, WideFunction.LOG);
        angular(0x29, "f 9", "->R", 1000, 215, REPLACE_X_AND_Y, TRIGONOMETRY.function(Formula.TO_RECTANGULAR));
        add(0x30, "g 0", "->H", 68, REPLACE_X, WideFunction.TO_HOURS);
        add(0x31, "g 1", "FRAC", 40, REPLACE_X, SharedFunction.FRACTION_PART);
        add(0x32, "g 2", "x^2", 85, REPLACE_X, SharedFunction.SQUARE);
        add(0x33, "g 3", "ABS", 30, REPLACE_X, SharedFunction.ABSOLUTE);
        angular(0x34, "g 4", "ASIN", 820, 130, REPLACE_X, TRIGONOMETRY.function(Formula.ASIN));
        angular(0x35, "g 5", "ACOS", 820, 130, REPLACE_X, TRIGONOMETRY.function(Formula.ACOS));
        angular(0x36, "g 6", "ATAN", 680, 130, REPLACE_X, TRIGONOMETRY.function(Formula.ATAN));
        add(0x37, "g 7", "e^x", 370, REPLACE_X, WideFunction.EXP);
        add(0x38, "g 8", "10^x", 370, REPLACE_X, WideFunction.EXP10);
        angular(0x39, "g 9", "->P", 1000, 130, REPLACE_X_AND_Y, TRIGONOMETRY.function(Formula.TO_POLAR));
        add(0x6A, "g x<>y", "%", 85, REPLACE_X, WideFunction.PERCENT);
        add(0x6B, "g R/S", "1/x", 130, REPLACE_X, WideFunction.RECIPROCAL);
        add(
                0x4E,
                "S+",
                "S+",
                300,
                doing(REPLACE_X)
                        .function(STATISTICS.function(Formula.SIGMA_PLUS))
                        .lift(Lift.DISABLE));
        add(
                0x5E,
                "f S+",
                "S-",
                300,
                doing(REPLACE_X)
                        .function(STATISTICS.function(Formula.SIGMA_MINUS))
                        .lift(Lift.DISABLE));
        add(0x0F, "RCL S+", "RCL S+", 40, REPLACE_X_AND_Y, STATISTICS.function(Formula.SUMS));
        add(0x5A, "f x<>y", "MEAN", 220, REPLACE_X_AND_Y, STATISTICS.function(Formula.MEANS));
        add(0x5B, "f RDN", "SDEV", 820, REPLACE_X_AND_Y, STATISTICS.function(Formula.DEVIATIONS));
    }

    private void registers() {
        withRegister(0x90, 0x09, "RCL", 40, Effect.RECALL, SharedFunction.NONE);
        withRegister(0xA0, 0x0A, "STO", 30, Effect.STORE, SharedFunction.NONE);
        withRegister(0xB0, 0x0B, "STO -", 47, Effect.STORE_RESULT, SharedFunction.SUBTRACT);
        withRegister(0xC0, 0x0C, "STO +", 47, Effect.STORE_RESULT, SharedFunction.ADD);
        withRegister(0xD0, 0x0D, "STO *", 85, Effect.STORE_RESULT, SharedFunction.MULTIPLY);
        withRegister(0xE0, 0x0E, "STO /", 130, Effect.STORE_RESULT, WideFunction.DIVIDE);
        add(0x6C, "g STO", "DSZ", 47, counter(Control.COUNT_DOWN, SharedFunction.MINUS_ONE));
        add(0x6D, "g RCL", "ISZ", 47, counter(Control.COUNT_UP, SharedFunction.PLUS_ONE));
        add(0x05, "f EEX", "CLEAR REG", 85, doing(Effect.CLEAR_REGISTERS).registers(ALL_REGISTERS));
        add(0x06, "f CLX", "CLEAR S", 30, doing(Effect.CLEAR_REGISTERS).registers(STATISTICS.registers()));
        keyboard.alias("g RDN", "RCL RDN");
        keyboard.legend("i", "g RDN");
    }

    private void programming() {
        for (int n = 0; n <= 9; n++) {
            add(0x70 + n, "GSB " + n, "GSB " + n, 55, doing(Control.GO_SUB).label("" + n));
            add(0x80 + n, "GTO " + n, "GTO " + n, 55, doing(Control.GO_TO).label("" + n));
            add(0xF0 + n, "g GTO " + n, "LBL " + n, 30, doing(Control.LABEL).label("" + n));
        }
        indirect(0x07, "GSB", 72, doing(Control.GO_SUB));
        indirect(0x08, "GTO", 72, doing(Control.GO_TO));
        add(0x00, "R/S", "R/S", 30, Control.STOP);
        add(0x6E, "g GSB", "RTN", 40, Control.RETURN);
        add(0x5C, "f R/S", "PAUSE", 1000, Control.PAUSE);
        add(0x2B, "f -", "x<=y", 47, Conditional.X_AT_MOST_Y);
        add(0x2C, "f +", "x>y", 47, Conditional.X_ABOVE_Y);
        add(0x2D, "f *", "x!=y", 30, Conditional.X_DIFFERS_FROM_Y);
        add(0x2E, "f /", "x=y", 30, Conditional.X_EQUALS_Y);
        add(0x3B, "g -", "x<0", 30, Conditional.X_IS_NEGATIVE);
        add(0x3C, "g +", "x>0", 30, Conditional.X_IS_POSITIVE);
        add(0x3D, "g *", "x!=0", 30, Conditional.X_IS_NOT_ZERO);
        add(0x3E, "g /", "x=0", 30, Conditional.X_IS_ZERO);
    }

    private void editing() {
        addEdit("SST", "SST", Edit.SINGLE_STEP);
        addEdit("g SST", "BST", Edit.BACK_STEP);
        addEdit("g S+", "DEL", Edit.DELETE);
        addEdit("f CHS", "CLEAR PRGM", Edit.CLEAR_PROGRAM);
        addEdit("f ENTER", "CLEAR PREFIX", Edit.CLEAR_PREFIX);
        keyboard.alias("g ENTER", "f ENTER");
        addGoToStep(2);
        keyboard.legend("FIX", "f SST");
        keyboard.legend("SCI", "f GSB");
        keyboard.legend("ENG", "f GTO");
        keyboard.legend("LBL", "g GTO");
    }

    /** Operands 0 to 9 and .0 to .5, then operand i. An overflow in a register is an Error. */
    private void withRegister(
            int code, int indirectCode, String prefix, int millis, Effect effect, MathFunction function) {
        Operation.Builder row = doing(effect).function(function).outOfRange(OutOfRange.OVERFLOW_FAILS);
        for (int n = 0; n <= 15; n++) {
            String keys = prefix + (n < 10 ? " " : " . ") + n % 10;
            add(code + n, keys, keys.replace(". ", "."), millis, row.operand(n));
        }
        indirect(indirectCode, prefix, millis + 25, row.registers(ALL_REGISTERS));
    }

    /** Operand i is the roll-down key, with or without g. Any other key after that g has its g meaning. */
    private void indirect(int code, String prefix, int millis, Operation.Builder row) {
        add(code, prefix + " RDN", prefix + " i", millis, row.indirect(INDEX));
        keyboard.alias(prefix + " g RDN", prefix + " RDN");
        keyboard.fallBack(prefix + " g", "g");
    }

    /** A counter has run out once its magnitude is below 1. */
    private static Operation.Builder counter(Control control, MathFunction function) {
        return doing(control).operand(INDEX).function(function).number(Packed.ONE);
    }

    /** On this machine every instruction that does not disable lift enables it. */
    @Override
    protected void add(int code, String keys, String name, Operation.Builder row) {
        super.add(code, keys, name, row.neverNeutral());
    }
}
