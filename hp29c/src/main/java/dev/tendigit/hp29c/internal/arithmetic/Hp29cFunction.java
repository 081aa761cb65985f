package dev.tendigit.hp29c.internal.arithmetic;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Function;
import dev.tendigit.core.spi.operation.Registers;

/** The functions whose digits are the HP-29C's own. */
public enum Hp29cFunction implements Function {
    DIVIDE,
    RECIPROCAL,
    PERCENT,
    POWER,
    LN,
    LOG,
    EXP,
    EXP10,
    SIN,
    COS,
    TAN,
    ASIN,
    ACOS,
    ATAN,
    TO_RECTANGULAR,
    TO_POLAR,
    TO_HMS,
    TO_HOURS,
    SUMS,
    MEAN,
    STANDARD_DEVIATION;

    @Override
    public long apply(long y, long x, Registers registers) {
        return switch (this) {
            case DIVIDE -> Wide.divide(y, x);
            case RECIPROCAL -> Wide.divide(Packed.ONE, x);
            case PERCENT -> Arithmetic.multiply(Packed.scaled(y, -2), x);
            case POWER -> Logarithms.power(y, x);
            case LN -> Logarithms.ln(x);
            case LOG -> Logarithms.log(x);
            case EXP -> Logarithms.exp(x);
            case EXP10 -> Logarithms.exp10(x);
            case SIN -> Trigonometry.sin(x, registers.angle);
            case COS -> Trigonometry.cos(x, registers.angle);
            case TAN -> Trigonometry.tan(x, registers.angle);
            case ASIN -> InverseTrigonometry.asin(x, registers.angle);
            case ACOS -> InverseTrigonometry.acos(x, registers.angle);
            case ATAN -> InverseTrigonometry.atan(x, registers.angle);
            case TO_RECTANGULAR -> Trigonometry.toRectangular(y, x, registers);
            case TO_POLAR -> InverseTrigonometry.toPolar(y, x, registers);
            case TO_HMS -> Hours.toMinutesAndSeconds(x);
            case TO_HOURS -> Hours.toDecimal(x);
            case SUMS -> Statistics.sums(registers);
            case MEAN -> Statistics.mean(registers);
            case STANDARD_DEVIATION -> Statistics.standardDeviation(registers);
        };
    }
}
