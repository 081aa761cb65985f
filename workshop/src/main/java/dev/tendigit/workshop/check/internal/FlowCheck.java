package dev.tendigit.workshop.check.internal;

import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.graph.Liveness;
import dev.tendigit.core.spi.graph.Nesting;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Footprint;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks the ways through a program, from the top and from each label, since the keyboard can start it at any. */
final class FlowCheck {
    private final Listing listing;
    private final Lowering program;
    private final Findings findings;
    private final int length;
    private final List<Node> instructions;
    private final List<EntryPoint> starts;
    private final IndirectJumps jumps;

    FlowCheck(Listing listing, Lowering program, Findings findings) {
        this.listing = listing;
        this.program = program;
        this.findings = findings;
        length = listing.instructions().size();
        instructions = program.instructions(length);
        starts = EntryPoint.all(program, listing.labels(program));
        jumps = new IndirectJumps(program, length);
    }

    void check() {
        instructions.forEach(this::checkTarget);
        Nesting certain = new Nesting(program, length, starts, jumps::certain);
        certain.callsTooDeep().forEach(call -> checkCall(call, certain, false));
        boolean indirect = instructions.stream().anyMatch(node -> node.flow() instanceof Flow.Computed);
        if (indirect) {
            Nesting guessed = new Nesting(program, length, starts, jumps::guessed);
            guessed.callsTooDeep().forEach(call -> checkCall(call, guessed, true));
        }
        checkReached(certain.reached(), indirect);
        if (listing.model().runsWithNumberOpen()) {
            checkFirstDigits();
        }
        if (instructions.stream().anyMatch(node -> !borrows(node).isEmpty())) {
            Graph graph = Graph.of(program, length, starts, this::flowInProgram);
            graph.nodes().stream().filter(node -> !borrows(node).isEmpty()).forEach(node -> checkBorrowed(node, graph));
        }
    }

    private void checkTarget(Node node) {
        Flow flow = jumps.known(node);
        if (flow instanceof Flow.Lost lost) {
            findings.mistake(
                    node.step(),
                    "missing label: " + findings.name(node) + " finds no LBL "
                            + listing.names().spellLabel(lost.label()));
        } else if (flow instanceof Flow.Fail && node.flow() instanceof Flow.Computed) {
            findings.mistake(node.step(), findings.name(node) + " fails: the number just stored for it leads nowhere");
        } else if (flow instanceof Flow.Jump jump && program.labels().isEmpty() && jump.target() > length + 1) {
            findings.note(node.step(), findings.name(node) + " goes past the end of the program");
        }
    }

    private void checkCall(Node call, Nesting nesting, boolean guessed) {
        int levels = program.calls().levels();
        String limit = "the " + listing.model().name() + " keeps " + levels + (levels == 1 ? " level" : " levels");
        String tooDeep = "subroutines nested too deep: " + limit + ", and " + findings.name(call) + " needs one more";
        boolean losesReturn = nesting.mayReturn(call) && (program.calls().forgetsOldest() || !servesAsJump(call));
        if (!guessed) {
            findings.add(
                    call.step(),
                    losesReturn,
                    losesReturn ? tooDeep : findings.name(call) + " inside a subroutine acts as a jump: " + limit);
        } else if (losesReturn && !findings.hasAnyAt(call.step())) {
            findings.note(call.step(), tooDeep + ", if an indirect jump leads here");
        }
    }

    /** Whether nothing is lost if the call never comes back: it ends its routine, or it is what a test skips. */
    private boolean servesAsJump(Node call) {
        Node following = program.node(call.next());
        return following.step() > length
                || following.flow() instanceof Flow.Return
                || following.operation().action() == Control.LABEL
                || Skips.canSkip(call, instructions);
    }

    private void checkReached(Set<Node> nodes, boolean indirect) {
        BitSet reached = new BitSet();
        nodes.forEach(node -> node.steps().forEach(reached::set));
        program.labels().forEach(label -> program.node(label.step()).steps().forEach(reached::set));
        // Filler pads a skip or a card, and is not meant to be reached.
        IntStream.rangeClosed(1, length)
                .filter(step -> listing.at(step).equals(listing.model().filler()))
                .forEach(reached::set);
        for (int first = reached.nextClearBit(1); first <= length; ) {
            int next = reached.nextSetBit(first);
            int last = next < 0 ? length : Math.min(length, next - 1);
            String steps = first == last ? "step " + first : "steps " + first + " to " + last;
            String except = indirect
                    ? ", except by an indirect jump"
                    : listing.model().hasLabels() ? "" : ", except by GTO from the keyboard";
            findings.add(first, except.isEmpty(), steps + " cannot be reached" + except);
            first = reached.nextClearBit(last + 1);
        }
    }

    /** R/S leaves a typed number open, so digits where the program starts join the input that it goes on to use. */
    private void checkFirstDigits() {
        Stream<Node> afterStops = instructions.stream()
                .filter(node -> node.flow() instanceof Flow.Stop)
                .map(node -> program.node(node.next()));
        for (Node first : Stream.concat(Stream.of(program.node(program.top())), afterStops)
                .toList()) {
            if (first.operation().action() == Effect.NUMBER && first.next().typing() && usesInput(first)) {
                findings.note(
                        first.step(),
                        "\"" + findings.name(first)
                                + "\" joins a number that is typed just before R/S; put ENTER before it");
            }
        }
    }

    private boolean usesInput(Node first) {
        Graph toNextStop = Graph.of(
                program,
                length,
                List.of(new EntryPoint(
                        "", first.point().address(), program.calls().atTop())),
                node -> node.flow() instanceof Flow.Stop || node.flow() instanceof Flow.Return
                        ? Flow.FAIL
                        : node.flow());
        return Liveness.of(toNextStop, Places.X).before(first).has(Places.X);
    }

    /** Finds what reads a register that this instruction has borrowed, before anything else has written it. */
    private void checkBorrowed(Node borrower, Graph graph) {
        Places borrowed = borrows(borrower);
        Graph onward = Graph.of(program, length, graph.startsAt(borrower), node -> {
            Footprint footprint = node.operation().footprint();
            boolean replaces = !node.equals(borrower)
                    && footprint.overwrites().and(footprint.borrows()).has(borrowed);
            return replaces ? Flow.FAIL : flowInProgram(node);
        });
        for (Node node : onward.nodes()) {
            Places read = node.operation().footprint().reads().among(borrowed);
            if (!read.isEmpty() && !findings.hasAnyAt(node.step())) {
                findings.mistake(
                        node.step(),
                        findings.name(node) + " reads " + read + " after " + findings.name(borrower) + " at "
                                + findings.place(borrower.step()) + " has borrowed it");
            }
        }
    }

    private Flow flowInProgram(Node node) {
        Flow flow = jumps.certain(node);
        return node.step() > length ? Flow.FAIL : flow instanceof Flow.Lost ? Flow.ON : flow;
    }

    private static Places borrows(Node node) {
        return node.operation().footprint().borrows();
    }
}
