package dev.tendigit.core;

/** A program step that has just been executed. Only Tendigit implements this. */
public interface ExecutedStep {
    /** Its place in program memory, from 1. */
    int step();

    /** What that place holds. */
    Instruction instruction();

    /** How long the real machine would have needed for it. */
    double seconds();
}
