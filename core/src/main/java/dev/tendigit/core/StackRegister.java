package dev.tendigit.core;

/** The four levels of the stack, and LAST X. */
public enum StackRegister {
    X,
    Y,
    Z,
    T,
    LAST_X
}
