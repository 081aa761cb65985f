package dev.tendigit.core.spi.rewriting;

/** What one of a model's own functions works out, so far as that lets it stand for another, digit for digit. */
public enum Formula {
    /** Y divided by X. Where one over X is exact, it is the product of Y and that. */
    QUOTIENT,

    /** The quotient of one and X. */
    RECIPROCAL,

    /** The product of X and a hundredth of Y. */
    PERCENT,

    /** Anything else. */
    OTHER
}
