package dev.tendigit.core.spi.rewriting;

import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.operation.Operation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What shrinking and translating need to know of a model, beyond what its operations tell. It names no other model. */
public interface RewriteRules {
    /** A sum that Σ+ keeps. */
    enum Sum {
        N,
        X,
        XX,
        Y,
        YY,
        XY
    }

    /** How many steps a test skips. */
    default int skippedSteps() {
        return 1;
    }

    /** What is remembered of the calls when the user starts at this label, given what was remembered before. */
    default int callsOnStarting(CallStack rules, String label, int calls) {
        return rules.atLabel();
    }

    /** Whether a call from the keyboard runs from the top of memory if its label is missing. */
    default boolean startsAtTopWithoutLabel() {
        return false;
    }

    /** Whether a program halts at an EEX in the number that follows an underflow. */
    default boolean haltsInExponentAfterUnderflow() {
        return false;
    }

    /**
     * Whether an operation tells minus zero in X from zero. Where a model has one, every instruction but a typing key and
     * PAUSE ends by making X plain.
     */
    default boolean heedsMinusZero(Operation own) {
        return false;
    }

    /** The register of each sum that the model keeps. */
    default Map<Sum, Integer> sums() {
        return Map.of();
    }

    /** The flags that the machine sets by itself when the user keys a number. */
    default Set<Integer> inputFlags() {
        return Set.of();
    }

    /** The ways of doing one of this model's own operations with those that most models have. */
    default List<Idiom> idiomsFor(Operation own) {
        return List.of();
    }

    /** How one of this model's operations differs from its like on other models, by more than its last digits. */
    default Optional<String> quirkOf(Operation own) {
        return Optional.empty();
    }
}
