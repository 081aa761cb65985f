package dev.tendigit.core;

/** The unit in which the trigonometric functions take and give angles. */
public enum AngleMode {
    DEG,
    RAD,
    GRD
}
