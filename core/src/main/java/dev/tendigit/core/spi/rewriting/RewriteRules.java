package dev.tendigit.core.spi.rewriting;

import java.util.List;

/** The rules of a model that its operations do not tell, and its idioms for the instructions of other models. */
public interface RewriteRules {
    /** How many steps a test skips. */
    int skippedSteps();

    /** What is remembered of the calls when the user starts at this label, given what was remembered before. */
    int callsOnStarting(String label, int calls);

    /** Whether a call from the keyboard runs from the top of memory if its label is missing. */
    boolean startsAtTopWithoutLabel();

    /**
     * The ways of doing another model's instruction, which is named without the number of a flag. With none, this
     * model's instruction of the same name does it, if there is one.
     */
    List<Idiom> idiomsFor(String name);
}
