package dev.tendigit.workshop;

import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.SourceView;
import java.util.BitSet;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Looks at each instruction of a program where it stands, and has {@link Ways} follow the ways between them. */
final class Checker {
    private final Listing listing;
    private final Lowering program;
    private final List<Node> instructions;
    private final int length;
    private final Findings findings;

    Checker(Listing listing) {
        this.listing = listing;
        program = Graph.lower(listing);
        length = listing.instructions().size();
        instructions = program.instructions(length);
        findings = new Findings(listing);
    }

    Review review() {
        SortedSet<String> labels = new TreeSet<>();
        for (Label label : program.labels()) {
            if (!labels.add(label.name())) {
                findings.note(
                        label.step(),
                        "label " + listing.names().spellLabel(label.name())
                                + " is used again; a jump finds the next one after it");
            }
        }
        instructions.forEach(this::inspect);
        reportUnreached(new Ways(listing, program, instructions, findings).followAll());
        return new Review(findings.inOrder(), length, List.copyOf(labels), registers());
    }

    /** An instruction that clears all the registers says nothing of which are used. */
    private List<Integer> registers() {
        return instructions.stream()
                .map(node -> node.operation().footprint().namedRegisters())
                .filter(named -> !named.registerNumbers().equals(listing.model().registers()))
                .reduce(Places.NONE, Places::and)
                .registerNumbers();
    }

    private void inspect(Node node) {
        String name = findings.name(node);
        if (node.flow() instanceof Flow.Lost lost) {
            findings.missingLabel(node, lost);
        }
        if (node.flow() instanceof Flow.Skip skip) {
            int landing = program.stepAt(skip.target());
            for (Node split : instructions) {
                // To skip the first digits of a number is a known way of choosing between two.
                if (split.steps().indexOf(landing) > 0 && !split.next().typing()) {
                    findings.mistake(
                            node.step(),
                            "the skip after " + name + " lands inside " + findings.name(split) + ", on step " + landing
                                    + "; a NOP can fill the gap");
                }
            }
        }
        if (node.operation().action() == Control.PREFIX) {
            inspectPrefix(node);
        } else if (node.steps().indexOf(1) > 0) {
            findings.note(node.step(), "\"" + name + "\" runs over the end of memory into step 1");
        }
    }

    /** A prefix that the next step does not take. */
    private void inspectPrefix(Node node) {
        String prefix = "the prefix " + findings.name(node);
        Node next = program.node(node.next());
        if (node.step() + node.steps().size() > length) {
            findings.mistake(node.step(), "the program ends on " + prefix + ", which waits for another key");
        } else if (!next.point().prefix().isEmpty()) {
            findings.note(node.step(), prefix + " stays pending across " + findings.name(next));
        } else {
            String lost = prefix + " is lost, since it does not take "
                    + SourceView.of(listing).at(next.step());
            findings.add(node.step(), !Ways.isSkippable(node, instructions), lost);
        }
    }

    private void reportUnreached(BitSet reached) {
        boolean computed = instructions.stream().anyMatch(node -> node.flow() instanceof Flow.Computed);
        // Filler pads a skip or a card, and is not meant to be reached.
        IntStream.rangeClosed(1, length)
                .filter(step -> listing.at(step).equals(listing.model().filler()))
                .forEach(reached::set);
        for (int first = reached.nextClearBit(1); first <= length; ) {
            int next = reached.nextSetBit(first);
            int last = next < 0 ? length : Math.min(length, next - 1);
            String steps = first == last ? "step " + first : "steps " + first + " to " + last;
            findings.add(
                    first, !computed, steps + " cannot be reached" + (computed ? ", except by an indirect jump" : ""));
            first = reached.nextClearBit(last + 1);
        }
    }
}
