package dev.tendigit.workshop;

import dev.tendigit.core.Program;
import dev.tendigit.workshop.check.internal.Checker;
import java.util.List;

/**
 * What checking a program found, and what the program uses.
 *
 * <pre>{@code
 * calculator.load("lander");
 * Review.of(calculator.program()).hasMistakes(); // false
 * }</pre>
 *
 * @param findings in order of their steps
 * @param steps how many steps the program has
 * @param labels its labels, each once
 * @param registers the registers that it uses, apart from those that it reaches only indirectly
 */
public record Review(List<Finding> findings, int steps, List<String> labels, List<Integer> registers) {
    public Review {
        findings = List.copyOf(findings);
        labels = List.copyOf(labels);
        registers = List.copyOf(registers);
    }

    /** Checks a program without running it. */
    public static Review of(Program program) {
        Checker checker = new Checker(program);
        List<Finding> findings = checker.findings().stream()
                .map(one -> new Finding(one.step(), one.line(), one.mistake(), one.message()))
                .toList();
        return new Review(findings, checker.steps(), checker.labels(), checker.registers());
    }

    /** Whether any finding is more than a note. */
    public boolean hasMistakes() {
        return findings.stream().anyMatch(Finding::mistake);
    }
}
