package dev.tendigit.workshop;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.SourceView;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The findings on one program, as they are made. Each is kept once. */
final class Findings {
    private final Listing listing;
    private final Set<Finding> findings = new LinkedHashSet<>();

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
        findings.add(new Finding(step, listing.steps().get(step - 1).line(), mistake, message));
    }

    /** An instruction in the program's own names. */
    String name(Node node) {
        return listing.names().spoken().spell(node.operation().name());
    }

    /** Where a finding has a second place: a source's line, or else the step. */
    String place(int step) {
        int line = SourceView.of(listing).line(step);
        return line > 0 ? "line " + line : "step " + step;
    }

    void missingLabel(Node jump, Flow.Lost lost) {
        mistake(
                jump.step(),
                "missing label: " + name(jump) + " finds no LBL "
                        + listing.names().spellLabel(lost.label()));
    }

    boolean hasAnyAt(int step) {
        return findings.stream().anyMatch(finding -> finding.step() == step);
    }

    List<Finding> inOrder() {
        return findings.stream().sorted(Comparator.comparingInt(Finding::step)).toList();
    }
}
