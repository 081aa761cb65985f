package dev.tendigit.workshop.check.internal;

import dev.tendigit.core.Program;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.SourceView;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Checks one program. It looks at each instruction where it stands, and leaves the ways between them to {@link FlowCheck}. */
public final class Checker {
    private final Listing listing;
    private final Lowering program;
    private final List<Node> instructions;
    private final int length;
    private final Findings findings;
    private final SortedSet<String> labels = new TreeSet<>();
    private final RegisterCheck registers;

    public Checker(Program checked) {
        listing = Listing.of(checked);
        program = Graph.lower(listing);
        length = listing.instructions().size();
        instructions = program.instructions(length);
        findings = new Findings(listing);
        registers = new RegisterCheck(listing, instructions, findings);
        checkWarnings();
        checkLabels();
        instructions.forEach(this::check);
        new FlowCheck(listing, program, findings).check();
        registers.check();
    }

    /** In order of their steps. */
    public List<Remark> findings() {
        return findings.inOrder();
    }

    public int steps() {
        return length;
    }

    /** The labels, each once. */
    public List<String> labels() {
        return List.copyOf(labels);
    }

    /** The registers that the program uses, apart from those that it reaches only indirectly. */
    public List<Integer> registers() {
        return registers.used().registerNumbers();
    }

    private void checkWarnings() {
        for (int step = 1; step <= length; step++) {
            String warning = listing.steps().get(step - 1).warning();
            if (!warning.isEmpty()) {
                findings.mistake(step, warning);
            }
        }
    }

    private void checkLabels() {
        for (Label label : listing.labels(program)) {
            if (!labels.add(label.name())) {
                findings.note(
                        label.step(),
                        "label " + listing.names().spellLabel(label.name())
                                + " is used again; a jump finds the next one after it");
            }
        }
    }

    private void check(Node node) {
        if (node.flow() instanceof Flow.Skip skip) {
            checkSkip(node, program.stepAt(skip.target()));
        }
        if (node.operation().action() == Control.PREFIX) {
            checkPrefix(node);
        } else if (node.steps().indexOf(1) > 0) {
            findings.note(node.step(), "\"" + findings.name(node) + "\" runs over the end of memory into step 1");
        }
    }

    private void checkSkip(Node test, int landing) {
        for (Node split : instructions) {
            // To skip the first digits of a number is a known way of choosing between two.
            if (split.steps().indexOf(landing) > 0 && !split.next().typing()) {
                findings.mistake(
                        test.step(),
                        "the skip after " + findings.name(test) + " lands inside " + findings.name(split) + ", on step "
                                + landing + "; a NOP can fill the gap");
            }
        }
    }

    /** A prefix that the next step does not take. */
    private void checkPrefix(Node node) {
        String prefix = "the prefix " + findings.name(node);
        Node next = program.node(node.next());
        if (node.step() + node.steps().size() > length) {
            findings.mistake(node.step(), "the program ends on " + prefix + ", which waits for another key");
        } else if (!next.point().prefix().isEmpty()) {
            findings.note(node.step(), prefix + " stays pending across " + findings.name(next));
        } else {
            String lost = prefix + " is lost, since it does not take "
                    + SourceView.of(listing).at(next.step());
            findings.add(node.step(), !Skips.canSkip(node, instructions), lost);
        }
    }
}
