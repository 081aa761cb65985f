package dev.tendigit.hp65.internal.arithmetic;

import static dev.tendigit.core.spi.operation.FunctionSignature.OF_X;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_Y_AND_X;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;

/** The functions whose digits are the HP-65's own. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
public enum Hp65Function implements MathFunction {
    DIVIDE(Formula.QUOTIENT, OF_Y_AND_X.fallible().unbounded()),
    RECIPROCAL(Formula.RECIPROCAL, OF_X.fallible().unbounded()),
    POWER(Formula.POWER_OF_POSITIVE, OF_Y_AND_X.fallible().unbounded()),
    LN(Formula.LN, OF_X.fallible()),
    LOG(Formula.LOG, OF_X.fallible()),
    EXP(Formula.EXP, OF_X.unbounded()),
    EXP10(Formula.EXP10, OF_X.unbounded()),
    FACTORIAL(Formula.FACTORIAL, OF_X.fallible().unbounded()),
    TO_OCTAL(OF_X.fallible()),
    FROM_OCTAL(OF_X.fallible()),
    TO_DMS(OF_X.reading(Places.ANGLE).fallible()),
    FROM_DMS(OF_X.reading(Places.ANGLE).fallible()),
    ADD_DMS(OF_Y_AND_X.fallible().unbounded()),
    SUBTRACT_DMS(OF_Y_AND_X.fallible().unbounded()),
    DECREMENT(OF_X),
    SIN(Formula.SIN, overwriting(OF_X)),
    COS(Formula.COS, overwriting(OF_X)),
    TAN(Formula.TAN, borrowing(OF_X)),
    ASIN(Formula.ASIN, borrowing(OF_X).fallible()),
    ACOS(Formula.ACOS, borrowing(OF_X).fallible()),
    ATAN(Formula.ATAN, borrowing(OF_X)),
    TO_POLAR(Formula.TO_POLAR, overwriting(OF_Y_AND_X)),
    TO_RECTANGULAR(Formula.TO_RECTANGULAR, overwriting(OF_Y_AND_X));

    /** The register that the machine borrows. */
    public static final int SCRATCH = 9;

    /** A function of an angle, which may leave a working value in R9. */
    private static FunctionSignature borrowing(FunctionSignature operands) {
        return operands.reading(Places.ANGLE)
                .borrowing(Places.register(SCRATCH))
                .unbounded();
    }

    /** The same, for one that always does. */
    private static FunctionSignature overwriting(FunctionSignature operands) {
        return borrowing(operands).writing(Places.register(SCRATCH));
    }

    private final Formula formula;
    private final FunctionSignature signature;

    Hp65Function(FunctionSignature signature) {
        this(Formula.OTHER, signature);
    }

    Hp65Function(Formula formula, FunctionSignature signature) {
        this.formula = formula;
        this.signature = signature;
    }

    @Override
    public Formula formula() {
        return formula;
    }

    @Override
    public FunctionSignature signature() {
        return signature;
    }

    @Override
    public long apply(long y, long x, Registers registers) {
        return switch (this) {
            case DIVIDE -> Basics.quo(y, x);
            case RECIPROCAL -> Basics.quo(Packed.ONE, x);
            case POWER -> Logarithms.power(y, x);
            case LN -> Logarithms.ln(x);
            case LOG -> Logarithms.log(x);
            case EXP -> Logarithms.exp(x);
            case EXP10 -> Logarithms.exp10(x);
            case FACTORIAL -> Basics.factorial(x);
            case TO_OCTAL -> Basics.toOctal(x);
            case FROM_OCTAL -> Basics.fromOctal(x);
            case TO_DMS -> Angles.toDms(x, registers.angle);
            case FROM_DMS -> Angles.fromDms(x, registers.angle);
            case ADD_DMS -> Angles.addDms(y, x);
            case SUBTRACT_DMS -> Angles.addDms(y, -x);
            case DECREMENT -> Basics.decrement(x);
            case SIN -> Trigonometry.sin(x, registers);
            case COS -> Trigonometry.cos(x, registers);
            case TAN -> Trigonometry.tan(x, registers);
            case ASIN -> Trigonometry.asin(x, false, registers);
            case ACOS -> Trigonometry.asin(x, true, registers);
            case ATAN -> Trigonometry.atan(x, registers);
            case TO_POLAR -> Trigonometry.toPolar(y, x, registers);
            case TO_RECTANGULAR -> Trigonometry.toRectangular(y, x, registers);
        };
    }
}
