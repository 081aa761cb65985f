package dev.tendigit.hp65.internal.arithmetic;

import static dev.tendigit.core.spi.operation.FunctionSignature.OF_X;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_Y_AND_X;
import static dev.tendigit.hp65.internal.arithmetic.Hp65Trigonometry.TRIGONOMETRY;

import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;

/** The functions whose digits are the HP-65's own. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
public enum Hp65Function implements MathFunction {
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
            case FACTORIAL -> WholeNumbers.factorial(x);
            case TO_OCTAL -> WholeNumbers.toOctal(x);
            case FROM_OCTAL -> WholeNumbers.fromOctal(x);
            case TO_DMS -> Sexagesimal.toDms(x, registers.angle);
            case FROM_DMS -> Sexagesimal.fromDms(x, registers.angle);
            case ADD_DMS -> Sexagesimal.addDms(y, x);
            case SUBTRACT_DMS -> Sexagesimal.addDms(y, -x);
            case DECREMENT -> WholeNumbers.decrement(x);
            case SIN -> TRIGONOMETRY.sin(x, registers);
            case COS -> TRIGONOMETRY.cos(x, registers);
            case TAN -> TRIGONOMETRY.tan(x, registers);
            case ASIN -> TRIGONOMETRY.asin(x, false, registers);
            case ACOS -> TRIGONOMETRY.asin(x, true, registers);
            case ATAN -> TRIGONOMETRY.atan(x, registers);
            case TO_POLAR -> TRIGONOMETRY.toPolar(y, x, registers);
            case TO_RECTANGULAR -> TRIGONOMETRY.toRectangular(y, x, registers);
        };
    }
}
