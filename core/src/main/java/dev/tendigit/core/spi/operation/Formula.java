package dev.tendigit.core.spi.operation;

/** What a {@link MathFunction} works out, whichever model's digits it gives. */
public enum Formula {
    SUM,
    DIFFERENCE,
    PRODUCT,
    /** Y divided by X, which is exact wherever the quotient has no more than ten digits. */
    QUOTIENT,
    /** The model's own quotient of one and X. */
    RECIPROCAL,
    /** The product of X and a hundredth of Y. */
    PERCENT,
    SQUARE,
    SQUARE_ROOT,
    ABSOLUTE,
    INTEGER_PART,
    FRACTION_PART,
    FACTORIAL,
    /** From Y to X, as a percentage of Y. */
    PERCENT_CHANGE,
    /** X as the display rounds it. */
    ROUNDED,
    DEGREES_TO_RADIANS,
    RADIANS_TO_DEGREES,
    POWER,
    /** A power that fails unless Y is above zero. */
    POWER_OF_POSITIVE,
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
    TO_POLAR,
    TO_RECTANGULAR,
    /** Hours to hours, minutes and seconds, in any angle mode. */
    TO_HMS,
    TO_HOURS,
    HMS_SUM,
    SIGMA_PLUS,
    SIGMA_MINUS,
    /** The sum of x for X, and that of y for Y. */
    SUMS,
    /** As {@link #SUMS}, with the means. */
    MEANS,
    /** As {@link #SUMS}, with the standard deviations. */
    DEVIATIONS,
    /** The mean of x alone. */
    MEAN,
    /** The standard deviation of x alone. */
    DEVIATION,
    /** Something that no other model has. */
    OTHER
}
