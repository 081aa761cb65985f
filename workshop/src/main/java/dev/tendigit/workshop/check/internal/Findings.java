package dev.tendigit.workshop.check.internal;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.SourceView;
import dev.tendigit.core.spi.program.Step;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The findings on one program, as they are made. Each is kept once. */
final class Findings {
    private final Listing listing;
    private final Set<Remark> findings = new LinkedHashSet<>();

    Findings(Listing listing) {
        this.listing = listing;
    }

    void mistake(int step, String message) {
        add(step, true, message);
    }

    void note(int step, String message) {
        add(step, false, message);
    }

    void add(int step, boolean mistake, String message) {
        Step at = listing.steps().get(step - 1);
        // A source's own warning says the same in its author's terms.
        if (at.warning().isEmpty() || at.warning().equals(message)) {
            findings.add(new Remark(step, at.line(), mistake, message));
        }
    }

    void noteOnName(String name, String message) {
        findings.add(new Remark(0, listing.names().lines().getOrDefault(name, 0), false, message));
    }

    /** An instruction in the program's own names. */
    String name(Node node) {
        return listing.names().spoken().spell(node.operation());
    }

    /** Where a finding has a second place: a source's line, or else the step. */
    String place(int step) {
        int line = SourceView.of(listing).line(step);
        return line > 0 ? "line " + line : "step " + step;
    }

    boolean hasAnyAt(int step) {
        return findings.stream().anyMatch(finding -> finding.step() == step);
    }

    List<Remark> inOrder() {
        return findings.stream().sorted(Comparator.comparingInt(Remark::step)).toList();
    }
}
