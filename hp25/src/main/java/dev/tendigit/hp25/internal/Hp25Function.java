package dev.tendigit.hp25.internal;

import static dev.tendigit.core.spi.math.classic.ClassicDivision.quo;
import static dev.tendigit.core.spi.number.Arithmetic.multiply;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_NOTHING;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_X;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_Y_AND_X;
import static dev.tendigit.hp25.internal.Hp25Statistics.SUMS;
import static dev.tendigit.hp25.internal.Hp25Trigonometry.TRIGONOMETRY;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;

/** The functions whose digits are the HP-25's own. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
enum Hp25Function implements MathFunction {
    PERCENT(Formula.PERCENT, OF_Y_AND_X.unbounded()),
    TO_HMS(Formula.TO_HMS, OF_X.fallible()),
    TO_HOURS(Formula.TO_HOURS, OF_X.fallible()),
    SIN(Formula.SIN, angular(OF_X)),
    COS(Formula.COS, angular(OF_X)),
    TAN(Formula.TAN, angular(OF_X)),
    ASIN(Formula.ASIN, angular(OF_X).fallible()),
    ACOS(Formula.ACOS, angular(OF_X).fallible()),
    ATAN(Formula.ATAN, angular(OF_X)),
    TO_POLAR(Formula.TO_POLAR, OF_Y_AND_X.reading(Places.ANGLE)),
    TO_RECTANGULAR(Formula.TO_RECTANGULAR, angular(OF_Y_AND_X)),
    SIGMA_PLUS(Formula.SIGMA_PLUS, OF_Y_AND_X.reading(SUMS).writing(SUMS).unbounded()),
    SIGMA_MINUS(Formula.SIGMA_MINUS, OF_Y_AND_X.reading(SUMS).writing(SUMS).unbounded()),
    MEAN(Formula.MEAN, OF_NOTHING.reading(Hp25Statistics.OF_MEAN).fallible().unbounded()),
    DEVIATION(Formula.DEVIATION, OF_NOTHING.reading(Hp25Statistics.OF_DEVIATION).fallible());

    /** The hours of H.MMSS have room for five digits. */
    private static final int LARGEST_EXPONENT_OF_HOURS = 4;

    private final Formula formula;
    private final FunctionSignature signature;

    Hp25Function(Formula formula, FunctionSignature signature) {
        this.formula = formula;
        this.signature = signature;
    }

    private static FunctionSignature angular(FunctionSignature operands) {
        return operands.reading(Places.ANGLE).unbounded();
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
            case PERCENT -> multiply(y, Packed.scaled(x, -2));
            case TO_HMS -> Packed.exponent(x) > LARGEST_EXPONENT_OF_HOURS ? Packed.ERROR : toMinutesAndSeconds(x);
            case TO_HOURS -> Packed.exponent(x) > LARGEST_EXPONENT_OF_HOURS ? Packed.ERROR : toHours(x);
            case SIN -> TRIGONOMETRY.sin(x, registers);
            case COS -> TRIGONOMETRY.cos(x, registers);
            case TAN -> TRIGONOMETRY.tan(x, registers);
            case ASIN -> TRIGONOMETRY.asin(x, false, registers);
            case ACOS -> TRIGONOMETRY.asin(x, true, registers);
            case ATAN -> TRIGONOMETRY.atan(x, registers);
            case TO_POLAR -> TRIGONOMETRY.toPolar(y, x, registers);
            case TO_RECTANGULAR -> TRIGONOMETRY.toRectangular(y, x, registers);
            case SIGMA_PLUS, SIGMA_MINUS -> Hp25Statistics.accumulate(y, x, this == SIGMA_MINUS, registers.storage);
            case MEAN -> Hp25Statistics.mean(registers.storage);
            case DEVIATION -> Hp25Statistics.deviation(registers.storage);
        };
    }

    private static long toMinutesAndSeconds(long x) {
        return Packed.negatedIf(x < 0, Packed.round(sixtieths(sixtieths(Packed.fixed(x, 7), 10_000_000), 100_000), -7));
    }

    /** Takes the digits below this unit times 0.6. */
    private static long sixtieths(long digits, long unit) {
        return digits - digits % unit + digits % unit / 10 * 6;
    }

    private static long toHours(long x) {
        long f = Packed.fixed(x, 7);
        long tenthsOfMillis = (f / 10_000_000 * 60 + f / 100_000 % 100) * 600_000 + f % 100_000 * 10;
        return Packed.negatedIf(x < 0, quo(Packed.round(tenthsOfMillis, -7), Packed.round(36, -1)));
    }
}
