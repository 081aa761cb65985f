package dev.tendigit.core.spi.check;

import dev.tendigit.core.spi.check.Flow.Kind;
import dev.tendigit.core.spi.check.Flow.Node;
import dev.tendigit.core.spi.program.Listing;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Follows every path through a program, from the top and from each label, since the keyboard can start it at any. */
final class Checker {
    private static final int NONE = 0;

    private final Listing listing;
    private final Flow flow;
    private final int length;
    private final SortedMap<Integer, Node> instructions = new TreeMap<>();
    private final Set<Finding> findings = new LinkedHashSet<>();
    private final BitSet reached = new BitSet();
    private final Set<Path> seen = new HashSet<>();
    private final Deque<Path> open = new ArrayDeque<>();
    private final Set<Integer> reportedReads = new HashSet<>();

    /**
     * One way to stand at a step.
     *
     * @param back where the outermost call returns to
     * @param borrower the step that last borrowed a register, unless the program has since stored there
     */
    private record Path(int step, int depth, int back, int borrower) {}

    Checker(Listing listing) {
        this.listing = listing;
        flow = listing.model().flow(listing);
        length = listing.instructions().size();
        for (int step = 1; step <= length; step = flow.at(step).next()) {
            instructions.put(step, flow.at(step));
        }
    }

    Review review() {
        SortedSet<String> labels = new TreeSet<>();
        SortedSet<Integer> registers = new TreeSet<>();
        go(1, new Path(1, 0, NONE, NONE));
        instructions.forEach((step, node) -> {
            registers.addAll(node.reads());
            registers.addAll(node.writes());
            if (node.kind() == Kind.LABEL) {
                go(step, new Path(step, 0, NONE, NONE));
                if (!labels.add(node.label())) {
                    report(step, false, "label " + node.label() + " is used again; a jump finds the next one after it");
                }
            }
            inspect(step, node);
        });
        while (!open.isEmpty()) {
            follow(open.remove());
        }
        reportUnreached();
        return new Review(
                findings.stream().sorted(Comparator.comparingInt(Finding::step)).toList(),
                length,
                List.copyOf(labels),
                List.copyOf(registers));
    }

    private void inspect(int step, Node node) {
        if ((node.kind() == Kind.JUMP || node.kind() == Kind.CALL)
                && flow.target(step).isEmpty()) {
            report(step, true, "missing label: " + node.name() + " finds no LBL " + node.label());
        }
        if (node.kind() == Kind.TEST && node.skip() <= length && !instructions.containsKey(node.skip())) {
            Map.Entry<Integer, Node> split = instructions.headMap(node.skip()).entrySet().stream()
                    .reduce((earlier, later) -> later)
                    .orElseThrow();
            report(
                    step,
                    true,
                    "the skip after " + node.name() + " lands inside "
                            + split.getValue().name() + ", on step " + node.skip() + "; a NOP can fill the gap");
        }
    }

    private void follow(Path from) {
        int step = from.step();
        Node node = flow.at(step);
        reached.set(step, node.next());
        Path path = new Path(step, from.depth(), from.back(), borrowerAfter(node, from));
        switch (node.kind()) {
            case PLAIN, LABEL, CLEAR, INDIRECT_CALL -> go(node.next(), path);
            case TEST -> {
                go(node.next(), path);
                go(node.skip(), path);
            }
            // The missing label is the mistake: what it cuts off is not reported as well.
            case JUMP -> go(flow.target(step).orElse(node.next()), path);
            case CALL -> call(node, path);
            case RETURN -> go(path.depth() == 1 ? path.back() : NONE, new Path(step, 0, NONE, path.borrower()));
            case INDIRECT_JUMP -> {}
        }
    }

    private int borrowerAfter(Node node, Path path) {
        List<Integer> borrowed =
                path.borrower() == NONE ? List.of() : flow.at(path.borrower()).borrows();
        for (int register : borrowed) {
            if (node.reads().contains(register) && reportedReads.add(path.step())) {
                report(
                        path.step(),
                        true,
                        node.name() + " reads R" + register + " after "
                                + flow.at(path.borrower()).name() + " at step " + path.borrower() + " has borrowed it");
            }
        }
        return !node.borrows().isEmpty()
                ? path.step()
                : node.kind() == Kind.CLEAR || node.writes().containsAll(borrowed) ? NONE : path.borrower();
    }

    private void call(Node node, Path path) {
        int step = path.step();
        OptionalInt target = flow.target(step);
        if (target.isEmpty() || path.depth() > 0) {
            go(node.next(), path);
        }
        if (target.isEmpty()) {
            return;
        }
        int levels = flow.subroutineLevels();
        if (path.depth() < levels) {
            go(
                    target.getAsInt(),
                    new Path(step, path.depth() + 1, path.depth() == 0 ? node.next() : path.back(), path.borrower()));
            return;
        }
        go(target.getAsInt(), path);
        String limit = "the " + listing.model().name() + " keeps " + levels + (levels == 1 ? " level" : " levels");
        if (!returns(target.getAsInt()) || (levels == 1 && servesAsJump(step, node))) {
            report(step, false, node.name() + " inside a subroutine acts as a jump: " + limit);
        } else {
            report(step, true, "subroutines nested too deep: " + limit + ", and " + node.name() + " needs one more");
        }
    }

    /** Whether nothing is lost if the call never comes back: it ends its routine, or it is what a test skips. */
    private boolean servesAsJump(int step, Node call) {
        Kind following =
                call.next() > length ? Kind.RETURN : flow.at(call.next()).kind();
        return following == Kind.RETURN
                || following == Kind.LABEL
                || instructions.values().stream()
                        .anyMatch(test -> test.kind() == Kind.TEST && test.next() <= step && step < test.skip());
    }

    /** Whether any path from this step comes to a RTN of its own. */
    private boolean returns(int start) {
        BitSet visited = new BitSet();
        Deque<Integer> steps = new ArrayDeque<>(List.of(start));
        while (!steps.isEmpty()) {
            int step = steps.remove();
            if (step <= length && !visited.get(step)) {
                visited.set(step);
                Node node = flow.at(step);
                if (node.kind() == Kind.RETURN) {
                    return true;
                }
                steps.add(node.kind() == Kind.JUMP ? flow.target(step).orElse(node.next()) : node.next());
                steps.add(node.kind() == Kind.TEST ? node.skip() : step);
            }
        }
        return false;
    }

    private void go(int step, Path from) {
        Path path = new Path(step, from.depth(), from.back(), from.borrower());
        if (step != NONE && step <= length && seen.add(path)) {
            open.add(path);
        }
    }

    private void reportUnreached() {
        boolean computed = instructions.values().stream()
                .anyMatch(node -> node.kind() == Kind.INDIRECT_JUMP || node.kind() == Kind.INDIRECT_CALL);
        // Filler pads a skip or a card, and is not meant to be reached.
        IntStream.rangeClosed(1, length)
                .filter(step -> listing.at(step).equals(listing.model().filler()))
                .forEach(reached::set);
        for (int first = reached.nextClearBit(1); first <= length; ) {
            int next = reached.nextSetBit(first);
            int last = next < 0 ? length : Math.min(length, next - 1);
            String steps = first == last ? "step " + first : "steps " + first + " to " + last;
            report(first, !computed, steps + " cannot be reached" + (computed ? ", except by an indirect jump" : ""));
            first = reached.nextClearBit(last + 1);
        }
    }

    private void report(int step, boolean mistake, String message) {
        findings.add(new Finding(step, listing.steps().get(step - 1).line(), mistake, message));
    }
}
