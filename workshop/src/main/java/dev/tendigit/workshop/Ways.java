package dev.tendigit.workshop;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.lowering.ProgramPoint;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Footprint;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Follows a program as its author meant it, from the top and from each label, since the keyboard can start it at any.
 * Unlike the machine, it carries on past a missing label or a call too deep: what a mistake cuts off is no second one.
 */
final class Ways {
    private final String model;
    private final Lowering program;
    private final List<Node> instructions;
    private final int length;
    private final Findings findings;
    private final BitSet reached = new BitSet();
    private final Set<Visit> seen = new HashSet<>();
    private final Deque<Visit> certain = new ArrayDeque<>();
    private final Deque<Visit> guessed = new ArrayDeque<>();
    private final Set<Node> reportedReads = new HashSet<>();
    private final Map<Node, List<Flow>> guesses = new HashMap<>();

    /**
     * How a program has come to an instruction.
     *
     * @param back where the outermost call returns to
     * @param borrower what last borrowed a register, unless the program has since stored there
     * @param guessed whether it took an indirect jump whose target is not known
     */
    private record Way(
            int depth,
            @Nullable ProgramPoint back,
            @Nullable Node borrower,
            boolean guessed) {
        static final Way FRESH = new Way(0, null, null, false);
    }

    private record Visit(Node node, Way way) {}

    Ways(Listing listing, Lowering program, List<Node> instructions, Findings findings) {
        this.program = program;
        this.instructions = instructions;
        this.findings = findings;
        model = listing.model().name();
        length = listing.instructions().size();
    }

    /** Reports what is found on the way, and gives the steps that were reached. */
    BitSet followAll() {
        go(program.node(program.top()).point(), Way.FRESH);
        for (Label label : program.labels()) {

            go(program.node(label.step()).point(), Way.FRESH);
        }
        // The certain ways come first, so that no guess is reported where there is a mistake.
        while (!certain.isEmpty() || !guessed.isEmpty()) {
            Visit visit = (certain.isEmpty() ? guessed : certain).remove();
            Node node = visit.node();
            Way way = visit.way();
            node.steps().forEach(reached::set);
            follow(node, node.flow(), new Way(way.depth(), way.back(), borrowerAfter(node, way), way.guessed()));
        }
        return reached;
    }

    private void follow(Node node, Flow flow, Way way) {
        if (flow instanceof Flow.Jump jump && jump.call()) {
            call(node, program.node(node.towards(jump.target())), way);
        } else if (flow instanceof Flow.Computed computed) {
            followComputed(node, computed, way);
        } else if (flow instanceof Flow.Return) {
            if (way.depth() == 1 && way.back() != null) {
                go(way.back(), new Way(0, null, way.borrower(), way.guessed()));
            }
        } else {
            onward(node, flow).forEach(point -> go(point, way));
        }
    }

    /** Where a routine itself goes on, with its calls taken to come back. */
    private static List<ProgramPoint> onward(Node node, Flow flow) {
        if (flow instanceof Flow.Skip skip) {
            return List.of(node.next(), node.towards(skip.target()));
        }
        if (flow instanceof Flow.Jump jump && !jump.call()) {
            return List.of(node.towards(jump.target()));
        }
        boolean ends = flow instanceof Flow.Return
                || (flow instanceof Flow.Computed && node.operation().action() == Control.GO_TO);
        return ends ? List.of() : List.of(node.next());
    }

    private void followComputed(Node node, Flow.Computed computed, Way way) {
        Flow known = knownChoice(node, computed);
        if (known instanceof Flow.Lost lost) {
            findings.missingLabel(node, lost);
        } else if (known instanceof Flow.Fail) {
            findings.mistake(node.step(), findings.name(node) + " fails: the number just stored for it leads nowhere");
        }
        if (known != null) {
            follow(node, known, way);
            return;
        }
        onward(node, computed).forEach(point -> go(point, way));
        if (node.operation().action() == Control.GO_SUB
                && way.depth() == program.calls().levels()) {
            reportTooDeep(node, way);
            return;
        }
        for (Flow guess : guesses.computeIfAbsent(node, unknown -> likelyChoices(node, computed))) {
            follow(node, guess, new Way(way.depth(), way.back(), way.borrower(), true));
        }
    }

    /** The choice, if the program stores a constant in the index register on the one straight way here. */
    private @Nullable Flow knownChoice(Node node, Flow.Computed computed) {
        Places index = Places.register(node.operation().operand());
        boolean stored = false;
        for (int i = instructions.indexOf(node) - 1; i >= 0; i--) {
            Node earlier = instructions.get(i);
            Operation operation = earlier.operation();
            if (!(earlier.flow() instanceof Flow.On)
                    || operation.action() == Control.LABEL
                    || isSkippable(earlier, instructions)) {
                return null;
            }
            if (stored) {
                return operation.action() == Effect.NUMBER ? computed.choose(operation.number()) : null;
            }
            stored = operation.footprint().writes().has(index);
            if (stored && (operation.action() != Effect.STORE || operation.isIndirect())) {
                return null;
            }
        }
        return null;
    }

    /** The labels that an indirect jump can find. A call is not taken to be meant for one that leads back to it. */
    private List<Flow> likelyChoices(Node node, Flow.Computed computed) {
        Set<Integer> labelled = program.labels().stream().map(Label::address).collect(Collectors.toSet());
        return computed.choices().stream()
                .filter(choice -> choice instanceof Flow.Jump jump
                        && labelled.contains(jump.target())
                        && !(jump.call()
                                && within(program.node(jump.target()), true).contains(node)))
                .toList();
    }

    private @Nullable Node borrowerAfter(Node node, Way way) {
        Footprint footprint = node.operation().footprint();
        Node borrower = way.borrower();
        Places borrowed = borrower == null
                ? Places.NONE
                : borrower.operation().footprint().borrows();
        Places read = footprint.reads().among(borrowed);
        if (borrower != null && !read.isEmpty() && reportedReads.add(node)) {
            report(
                    node,
                    way,
                    findings.name(node) + " reads " + read + " after " + findings.name(borrower) + " at "
                            + findings.place(borrower.step()) + " has borrowed it");
        }
        return !footprint.borrows().isEmpty() ? node : footprint.overwrites().has(borrowed) ? null : borrower;
    }

    private void call(Node node, Node target, Way way) {
        if (way.depth() > 0) {
            go(node.next(), way);
        }
        int levels = program.calls().levels();
        if (way.depth() < levels) {
            ProgramPoint back = way.depth() == 0 ? node.next() : way.back();
            go(target.point(), new Way(way.depth() + 1, back, way.borrower(), way.guessed()));
            return;
        }
        go(target.point(), way);
        boolean returns = within(target, false).stream().anyMatch(inner -> inner.flow() instanceof Flow.Return);
        if (returns && (program.calls().forgetsOldest() || !servesAsJump(node))) {
            reportTooDeep(node, way);
        } else if (!way.guessed()) {
            findings.note(node.step(), findings.name(node) + " inside a subroutine acts as a jump: " + limit());
        }
    }

    private void reportTooDeep(Node call, Way way) {
        report(
                call,
                way,
                "subroutines nested too deep: " + limit() + ", and " + findings.name(call) + " needs one more");
    }

    private String limit() {
        int levels = program.calls().levels();
        return "the " + model + " keeps " + levels + (levels == 1 ? " level" : " levels");
    }

    private void report(Node node, Way way, String mistake) {
        if (!way.guessed()) {
            findings.mistake(node.step(), mistake);
        } else if (!findings.hasAnyAt(node.step())) {
            findings.note(node.step(), mistake + ", if an indirect jump leads here");
        }
    }

    /** Whether nothing is lost if the call never comes back: it ends its routine, or it is what a test skips. */
    private boolean servesAsJump(Node call) {
        Node following = program.node(call.next());
        return following.step() > length
                || following.flow() instanceof Flow.Return
                || following.operation().action() == Control.LABEL
                || isSkippable(call, instructions);
    }

    /** Whether some test skips the first step of this instruction. */
    static boolean isSkippable(Node node, List<Node> instructions) {
        return instructions.stream()
                .anyMatch(test -> test.flow() instanceof Flow.Skip skip
                        && test.next().address() <= node.step()
                        && (node.step() < skip.target()
                                || skip.target() < test.next().address()));
    }

    /** The instructions of the routine that starts here, with or without those of its subroutines. */
    private Set<Node> within(Node start, boolean subroutines) {
        Set<Node> found = new HashSet<>();
        Deque<Node> coming = new ArrayDeque<>(List.of(start));
        while (!coming.isEmpty()) {
            Node node = coming.remove();
            if (node.step() <= length && found.add(node)) {
                onward(node, node.flow()).forEach(point -> coming.add(program.node(point)));
                if (subroutines && node.flow() instanceof Flow.Jump jump) {
                    coming.add(program.node(jump.target()));
                }
            }
        }
        return found;
    }

    private void go(ProgramPoint point, Way way) {
        Visit visit = new Visit(program.node(point), way);
        if (visit.node().step() <= length && seen.add(visit)) {
            (way.guessed() ? guessed : certain).add(visit);
        }
    }
}
