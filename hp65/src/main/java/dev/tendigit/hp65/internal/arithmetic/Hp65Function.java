package dev.tendigit.hp65.internal.arithmetic;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Function;
import dev.tendigit.core.spi.operation.Registers;

/** The functions whose digits are the HP-65's own. */
public enum Hp65Function implements Function {
    DIVIDE,
    RECIPROCAL,
    POWER,
    LN,
    LOG,
    EXP,
    EXP10,
    FACTORIAL,
    TO_OCTAL,
    FROM_OCTAL,
    TO_DMS,
    FROM_DMS,
    ADD_DMS,
    SUBTRACT_DMS,
    DECREMENT,
    SIN,
    COS,
    TAN,
    ASIN,
    ACOS,
    ATAN,
    TO_POLAR,
    TO_RECTANGULAR;

    /** The register that the machine borrows. */
    public static final int SCRATCH = 9;

    /** Whether it may leave a working value in R9. */
    public boolean borrowsScratch() {
        return compareTo(SIN) >= 0;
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
