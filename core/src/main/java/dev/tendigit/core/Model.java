package dev.tendigit.core;

import java.util.List;

/** A kind of calculator. Each module on the class path registers its own. Only Tendigit implements this. */
public interface Model {
    /** Every model on the class path, in order of {@link #id}. */
    static List<Model> all() {
        return Registry.MODELS;
    }

    /**
     * The model with this {@link #id} or {@link #name}, in any letter case.
     *
     * @throws InputException if there is none
     */
    static Model named(String name) {
        return Registry.named(name);
    }

    /** The short name used in commands and files, in lower case and without a hyphen. */
    String id();

    /** The name on the calculator's case. */
    String name();

    /** How many steps program memory holds. */
    int capacity();

    /** The numbers of the storage registers, in order. */
    List<Integer> registers();

    /** Everything that a step can hold, in order of code. */
    List<Instruction> instructions();

    /** A fresh calculator with no files but the bundled programs. */
    Calculator newCalculator();

    /** A fresh calculator that keeps its programs and cards in this storage. */
    Calculator newCalculator(Storage storage);
}
