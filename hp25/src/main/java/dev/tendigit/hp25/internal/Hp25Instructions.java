package dev.tendigit.hp25.internal;

import static dev.tendigit.core.spi.operation.Effect.DROP;
import static dev.tendigit.core.spi.operation.Effect.RECALL_RESULT;
import static dev.tendigit.core.spi.operation.Effect.REPLACE_X;
import static dev.tendigit.core.spi.operation.Effect.REPLACE_X_AND_Y;
import static dev.tendigit.core.spi.operation.Operation.doing;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.keyboard.Edit;
import dev.tendigit.core.spi.keyboard.InstructionSet;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.math.classic.ClassicFunction;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Cost;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.OutOfRange;
import dev.tendigit.core.spi.operation.Output;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.SharedFunction;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The keyboard and its 194 instructions. */
final class Hp25Instructions extends InstructionSet {
    /** What every function of an angle saves in RAD mode, in milliseconds. */
    private static final int CONVERSION = 145;

    static final Hp25Instructions ALL = new Hp25Instructions();

    private Hp25Instructions() {
        super(new Keyboard(
                false,
                Map.of("f", "", "g", ""),
                "SST BST GTO f g",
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
            typing(0xC0 + n, "" + n, doing(EntryKey.DIGIT).operand(n), 72, 72, 61);
            add(0x50 + n, "f SST " + n, "FIX " + n, 43, Effect.FIX, n);
            add(0x60 + n, "f BST " + n, "SCI " + n, 43, Effect.SCI, n);
            add(0x70 + n, "f GTO " + n, "ENG " + n, 43, Effect.ENG, n);
        }
        typing(0xF4, ".", doing(EntryKey.POINT), 72, 43, 72);
        typing(0xF8, "EEX", doing(EntryKey.EEX), 72, 61, 61);
        typing(0xF7, "CHS", doing(EntryKey.CHS).signingZero(), 43, 43, 61);
        add(0xF6, "ENTER", "ENTER", 43, Effect.ENTER);
        add(0xF9, "CLX", "CLX", 43, Effect.CLEAR_X);
        add(0xD9, "f CLX", "CLEAR STK", 43, doing(Effect.CLEAR_STACK).lift(Lift.DISABLE));
        add(0xFA, "x<>y", "x<>y", 43, Effect.EXCHANGE);
        add(0xFB, "RDN", "RDN", 43, Effect.ROLL_DOWN);
        add(0xD4, "f .", "LASTx", 43, Effect.LAST_X);
        add(0xE4, "g .", "PI", 50, doing(Effect.NUMBER).number(Packed.PI));
        add(0xE7, "g CHS", "DEG", 43, Effect.ANGLE_MODE, AngleMode.DEG.ordinal());
        add(0xE8, "g EEX", "RAD", 43, Effect.ANGLE_MODE, AngleMode.RAD.ordinal());
        add(0xE9, "g CLX", "GRD", 43, Effect.ANGLE_MODE, AngleMode.GRD.ordinal());
    }

    private void functions() {
        add(0xF0, "-", "-", 61, DROP, SharedFunction.SUBTRACT);
        add(0xF1, "+", "+", 61, DROP, SharedFunction.ADD);
        add(0xF2, "*", "*", 113, DROP, SharedFunction.MULTIPLY);
        add(0xF3, "/", "/", 130, DROP, ClassicFunction.DIVIDE);
        add(0xA0, "f 0", "->H.MS", 84, REPLACE_X, Hp25Function.TO_HMS);
        add(0xA1, "f 1", "INT", 50, REPLACE_X, SharedFunction.INTEGER_PART);
        add(0xA2, "f 2", "SQRT", 150, REPLACE_X, SharedFunction.SQUARE_ROOT);
        add(0xA3, "f 3", "y^x", 660, DROP, ClassicFunction.POWER);
        angular(0xA4, "f 4", "SIN", 830, CONVERSION, REPLACE_X, Hp25Function.SIN);
        angular(0xA5, "f 5", "COS", 830, CONVERSION, REPLACE_X, Hp25Function.COS);
        angular(0xA6, "f 6", "TAN", 560, CONVERSION, REPLACE_X, Hp25Function.TAN);
        add(0xA7, "f 7", "LN", 300, REPLACE_X, ClassicFunction.LN);
        add(0xA8, "f 8", "LOG", 390, REPLACE_X, ClassicFunction.LOG);
        add(0xA9, "f 9", "->R", toRectangular());
        add(0xB0, "g 0", "->H", 150, REPLACE_X, Hp25Function.TO_HOURS);
        add(0xB1, "g 1", "FRAC", 50, REPLACE_X, SharedFunction.FRACTION_PART);
        add(0xB2, "g 2", "x^2", 113, REPLACE_X, SharedFunction.SQUARE);
        add(0xB3, "g 3", "ABS", 43, REPLACE_X, SharedFunction.ABSOLUTE);
        angular(0xB4, "g 4", "ASIN", 830, CONVERSION, REPLACE_X, Hp25Function.ASIN);
        angular(0xB5, "g 5", "ACOS", 830, CONVERSION, REPLACE_X, Hp25Function.ACOS);
        angular(0xB6, "g 6", "ATAN", 560, CONVERSION, REPLACE_X, Hp25Function.ATAN);
        add(0xB7, "g 7", "e^x", 300, REPLACE_X, ClassicFunction.EXP);
        add(0xB8, "g 8", "10^x", 390, REPLACE_X, ClassicFunction.EXP10);
        angular(0xB9, "g 9", "->P", 920, CONVERSION, REPLACE_X_AND_Y, Hp25Function.TO_POLAR);
        add(0xEA, "g x<>y", "%", 113, REPLACE_X, Hp25Function.PERCENT);
        add(0xEB, "g RDN", "1/x", 130, REPLACE_X, ClassicFunction.RECIPROCAL);
        add(0xFC, "S+", "S+", 300, storing(REPLACE_X, Hp25Function.SIGMA_PLUS).lift(Lift.DISABLE));
        add(
                0xDC,
                "f S+",
                "S-",
                300,
                storing(REPLACE_X, Hp25Function.SIGMA_MINUS).lift(Lift.DISABLE));
        add(0xDA, "f x<>y", "MEAN", 130, RECALL_RESULT, Hp25Function.MEAN);
        add(0xDB, "f RDN", "SDEV", 490, RECALL_RESULT, Hp25Function.DEVIATION);
    }

    private void registers() {
        withRegister(0x0A, "STO", 43, doing(Effect.STORE));
        withRegister(0x0B, "RCL", 43, doing(Effect.RECALL));
        withRegister(0x0C, "STO -", 61, storing(Effect.STORE_RESULT, SharedFunction.SUBTRACT));
        withRegister(0x0D, "STO +", 61, storing(Effect.STORE_RESULT, SharedFunction.ADD));
        withRegister(0x0E, "STO *", 113, storing(Effect.STORE_RESULT, SharedFunction.MULTIPLY));
        withRegister(0x0F, "STO /", 130, storing(Effect.STORE_RESULT, ClassicFunction.DIVIDE));
        add(0xD8, "f EEX", "CLEAR REG", 43, doing(Effect.CLEAR_REGISTERS).registers(Places.registers(0, 7)));
    }

    private void programming() {
        add(0x00, "GTO 0 0", "GTO 00", 43, Control.RETURN, 0);
        for (int step = 1; step <= Hp25.STEPS; step++) {
            String number = Digits.padded(step, 2);
            Operation.Builder row = doing(Control.GO_TO).operand(step).label(number);
            add(((step / 10) << 4) | (step % 10), "GTO " + step / 10 + " " + step % 10, "GTO " + number, 43, row);
        }
        add(0xF5, "R/S", "R/S", 43, Control.STOP);
        add(0xD5, "f R/S", "PAUSE", 660, doing(Control.PAUSE).output(Output.X));
        add(0xE5, "g R/S", "NOP", 43, Effect.NOTHING);
        // These keys have no legend, yet make a step, which a listing must tell from NOP.
        add(0xEC, "g S+", "NOP2", 43, Effect.NOTHING);
        add(0xD0, "f -", "x<y", 61, Conditional.X_BELOW_Y);
        add(0xD1, "f +", "x>=y", 61, Conditional.X_AT_LEAST_Y);
        add(0xD2, "f *", "x!=y", 61, Conditional.X_DIFFERS_FROM_Y);
        add(0xD3, "f /", "x=y", 61, Conditional.X_EQUALS_Y);
        add(0xE0, "g -", "x<0", 43, Conditional.X_IS_NEGATIVE);
        add(0xE1, "g +", "x>=0", 43, Conditional.X_IS_NOT_NEGATIVE);
        add(0xE2, "g *", "x!=0", 43, Conditional.X_IS_NOT_ZERO);
        add(0xE3, "g /", "x=0", 43, Conditional.X_IS_ZERO);
    }

    private void editing() {
        addEdit("SST", "SST", Edit.SINGLE_STEP);
        addEdit("BST", "BST", Edit.BACK_STEP);
        addEdit("f CHS", "CLEAR PRGM", Edit.CLEAR_PROGRAM);
        addEdit("f ENTER", "CLEAR PREFIX", Edit.CLEAR_PREFIX);
        keyboard.alias("g ENTER", "f ENTER");
        keyboard.legend("FIX", "f SST");
        keyboard.legend("SCI", "f BST");
        keyboard.legend("ENG", "f GTO");
    }

    /** The times are those with no number open, in a mantissa, and in an exponent. */
    private void typing(int code, String key, Operation.Builder row, int millis, int inMantissa, int inExponent) {
        Cost cost = Cost.ofMillis(millis).whileTyping(inMantissa, inExponent);
        add(code, key, key, row.outOfRange(OutOfRange.STOPS).cost(cost));
    }

    private static Operation.Builder toRectangular() {
        return doing(REPLACE_X_AND_Y)
                .function(Hp25Function.TO_RECTANGULAR)
                .signingZero()
                .outOfRange(OutOfRange.OVERFLOW_STOPS)
                .cost(Cost.ofMillis(1130).lessInRadians(CONVERSION));
    }

    /** An overflow in a register gives OF. */
    private static Operation.Builder storing(Effect effect, MathFunction function) {
        return doing(effect).function(function).outOfRange(OutOfRange.OVERFLOW_FAILS);
    }

    /** The register is the byte's high digit. */
    private void withRegister(int code, String prefix, int millis, Operation.Builder row) {
        for (int n = 0; n <= 7; n++) {
            add(n << 4 | code, prefix + " " + n, prefix + " " + n, millis, row.operand(n));
        }
    }

    @Override
    protected void add(int code, String keys, String name, Operation.Builder row) {
        super.add(code, keys, name, row.failure(Hp25Failure.FAILURE));
    }

    /** A digit key always shows its value, and those after GTO share one place. The keys may be only a prefix. */
    @Override
    protected String keycodes(List<Key> keys) {
        if (keys.size() > 1 && keys.get(0).is("GTO")) {
            return "13 " + (keys.size() == 2 ? " " : keys.get(1).name())
                    + keys.get(keys.size() - 1).name();
        }
        StringJoiner shown = new StringJoiner(" ");
        for (Key key : keys) {
            shown.add(key.isDigit() ? "0" + key.name() : "" + key.keycode());
        }
        return shown.toString();
    }
}
