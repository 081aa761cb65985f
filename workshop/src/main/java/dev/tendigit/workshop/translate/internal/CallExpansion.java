package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.lowering.ProgramPoint;
import dev.tendigit.core.spi.lowering.ReturnRule;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Copies each instruction once for every state of calls and lift in which it can be reached, and then merges the copies
 * that need not differ. So the original's rules for calls and returns are followed here, and the translation needs no
 * more than one level of calls, unless the target has the very same rules.
 */
final class CallExpansion {
    private static final int MOST_STATES = 5_000;

    /** Which calls stay calls, of those that can. */
    enum Policy {
        OUTERMOST,
        INNERMOST,
        NONE,
        /** Every call and return stays as it is. */
        ALL;

        /** Those that are worth trying between two models. */
        static List<Policy> between(CallStack source, CallStack target) {
            if (source.equals(target)) {
                return List.of(ALL);
            }
            return source.levels() == 0 || target.levels() == 0 ? List.of(NONE) : List.of(OUTERMOST, INNERMOST, NONE);
        }
    }

    /** {@code frame} is the depth of the call that stays one, or 0 outside such a call. */
    private record State(Node node, int calls, LiftState lift, int frame) {}

    /** Where a state leads. A return from a subroutine has an exit instead, and a final return has neither. */
    private record Way(
            InstructionCopy.Role role,
            List<State> next,
            @Nullable State exit) {
        static Way to(InstructionCopy.Role role, State... next) {
            return new Way(role, List.of(next), null);
        }
    }

    private final OriginalProgram original;
    private final InstructionCatalog target;
    private final Policy policy;
    private final Predicate<Node> uncallable;
    private final Lowering program;
    private final CallStack rules;
    private final Map<String, State> starts = new LinkedHashMap<>();
    private final Map<State, Way> ways;

    /**
     * Follows every way from the entries.
     *
     * @param uncallable the instructions that no subroutine may hold
     * @throws InputException if there are too many
     */
    CallExpansion(OriginalProgram original, InstructionCatalog target, Policy policy, Predicate<Node> uncallable) {
        this.uncallable = uncallable;
        this.original = original;
        this.target = target;
        this.policy = policy;
        program = original.decoded().lowering();
        rules = program.calls();
        LiftState lift =
                LiftState.AS_IT_IS.after(original.catalog().doing(Control.LABEL).operation());
        for (EntryPoint start : original.graph().starts()) {
            starts.put(start.name(), state(program.node(start.address()), start.calls(), lift, 0));
        }
        ways = explore(starts.values());
    }

    private State state(Node node, int calls, LiftState lift, int frame) {
        return new State(
                node, calls, original.liveness().before(node).has(Places.LIFT) ? lift : LiftState.AS_IT_IS, frame);
    }

    private State state(State from, ProgramPoint point, int calls) {
        return state(program.node(point), calls, from.lift().after(from.node().operation()), from.frame());
    }

    private Map<State, Way> explore(Collection<State> firsts) {
        Map<State, Way> found = new LinkedHashMap<>();
        Deque<State> open = new ArrayDeque<>(firsts);
        while (!open.isEmpty()) {
            State state = open.remove();
            if (found.size() > MOST_STATES) {
                throw new InputException("step " + state.node().step()
                        + ": the calls that lead here nest in too many ways to be copied in line");
            }
            if (!found.containsKey(state)) {
                Way way = follow(state);
                found.put(state, way);
                open.addAll(way.next());
            }
        }
        return found;
    }

    private Way follow(State state) {
        Node node = state.node();
        int calls = state.calls();
        Flow flow = OriginalProgram.flowOf(node);
        if (flow instanceof Flow.Fail) {
            return Way.to(InstructionCopy.Role.PLAIN);
        }
        if (flow instanceof Flow.Skip skip) {
            return Way.to(
                    InstructionCopy.Role.PLAIN,
                    state(state, node.next(), calls),
                    state(state, node.towards(skip.target()), calls));
        }
        if (flow instanceof Flow.Computed) {
            return node.operation().action() == Control.GO_SUB
                            && original.graph().reaches(program.node(node.next()))
                    ? Way.to(InstructionCopy.Role.PLAIN, state(state, node.next(), calls))
                    : Way.to(InstructionCopy.Role.PLAIN);
        }
        if (policy == Policy.ALL
                && (flow instanceof Flow.Return || node.operation().action() == Control.GO_SUB)) {
            return keep(state, flow);
        }
        if (flow instanceof Flow.Jump jump) {
            State there = state(
                    state,
                    node.towards(jump.target()),
                    jump.call() ? rules.afterCall(calls, node.next().address()) : calls);
            return call(state, there).orElseGet(() -> Way.to(InstructionCopy.Role.PASS, there));
        }
        if (flow instanceof Flow.Return back) {
            int address = back.rule().target(calls);
            State there = state(
                    state,
                    address == ReturnRule.NEXT ? node.next() : node.towards(address),
                    back.rule().after(calls));
            if (back.rule().stops(calls)) {
                return stop(state, there);
            }
            return rules.depth(there.calls()) < state.frame()
                    ? new Way(
                            InstructionCopy.Role.RETURN,
                            List.of(),
                            new State(there.node(), there.calls(), there.lift(), 0))
                    : Way.to(InstructionCopy.Role.PASS, there);
        }
        State next = state(state, node.next(), calls);
        return flow instanceof Flow.Stop ? stop(state, next) : Way.to(InstructionCopy.Role.PLAIN, next);
    }

    /** A call or return that stays as it is. What follows a call that never returns is left out. */
    private Way keep(State state, Flow flow) {
        Node node = state.node();
        State next = state(state, node.next(), state.calls());
        if (flow instanceof Flow.Jump jump) {
            State routine = state(state, node.towards(jump.target()), state.calls());
            return Way.to(InstructionCopy.Role.CALL, original.graph().reaches(next.node()) ? next : routine, routine);
        }
        return new Way(
                InstructionCopy.Role.RETURN,
                original.graph().mayStop(node) ? stop(state, next).next() : List.of(),
                null);
    }

    private Way stop(State state, State next) {
        Node node = state.node();
        if (original.entries().resumes(original.decoded(), node, next.node().point())) {
            return Way.to(
                    InstructionCopy.Role.STOP, new State(next.node(), next.calls(), LiftState.AS_IT_IS, next.frame()));
        }
        // A subroutine that runs into unused memory stops there, where RTN would go back to its caller.
        boolean called = policy == Policy.ALL && original.graph().depth(node) > 0;
        return Way.to(called ? InstructionCopy.Role.STOP : InstructionCopy.Role.RETURN);
    }

    /** A call stays one if its subroutine always comes back in the same state, and does nothing that a subroutine may not. */
    private Optional<Way> call(State state, State there) {
        int depth = rules.depth(there.calls());
        if (policy == Policy.NONE || state.frame() > 0 || depth <= rules.depth(state.calls())) {
            return Optional.empty();
        }
        State routine = new State(there.node(), there.calls(), there.lift(), depth);
        Map<State, Way> inside = explore(List.of(routine));
        List<State> exits = inside.values().stream()
                .map(Way::exit)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return exits.size() == 1
                        && inside.entrySet().stream().allMatch(step -> mayBeCalled(step.getKey(), step.getValue()))
                ? Optional.of(Way.to(InstructionCopy.Role.CALL, exits.get(0), routine))
                : Optional.empty();
    }

    private boolean mayBeCalled(State state, Way way) {
        if (uncallable.test(state.node())) {
            return false;
        }
        Action action = state.node().operation().action();
        if (action == Control.GO_SUB) {
            boolean full = rules.depth(state.calls()) == rules.levels();
            return full ? !rules.forgetsOldest() : policy != Policy.INNERMOST;
        }
        boolean stops = way.role() == InstructionCopy.Role.STOP
                || (action == Control.PAUSE && target.all(Control.PAUSE).isEmpty());
        // Otherwise the user could leave a call waiting at the stop, and the next subroutine would return to it.
        return stops
                ? target.forgetsCallsOnStarting()
                : way.exit() != null || !way.next().isEmpty();
    }

    /** The stops at which the original's user can leave a call waiting by starting afresh. */
    List<Node> leavingCalls() {
        boolean forgets = original.catalog().forgetsCallsOnStarting();
        return ways.keySet().stream()
                .filter(state -> !forgets
                        && rules.depth(state.calls()) > 0
                        && OriginalProgram.flowOf(state.node()) instanceof Flow.Stop)
                .map(State::node)
                .toList();
    }

    /** The calls whose subroutines are copied in line. */
    List<Node> inlinedCalls() {
        return ways.entrySet().stream()
                .filter(step -> step.getKey().node().operation().action() == Control.GO_SUB
                        && step.getKey().node().flow() instanceof Flow.Jump
                        && step.getValue().role() == InstructionCopy.Role.PASS
                        && (rules.forgetsOldest() || rules.depth(step.getKey().calls()) < rules.levels()))
                .map(step -> step.getKey().node())
                .toList();
    }

    /** The stops at which lift is left disabled, where it matters to what the user keys. */
    List<Node> prompts() {
        return ways.entrySet().stream()
                .filter(step -> step.getValue().exit() == null
                        && liftAtStop(step.getKey(), step.getValue()) == LiftState.DISABLED)
                .map(step -> step.getKey().node())
                .toList();
    }

    /** The instructions that meet lift as the user left it, where that still matters. */
    List<Node> meetingUsersLift() {
        return ways.keySet().stream()
                .filter(state -> state.lift() == LiftState.AS_IT_IS
                        && original.liveness().before(state.node()).has(Places.LIFT))
                .map(State::node)
                .distinct()
                .toList();
    }

    private LiftState liftAtStop(State state, Way way) {
        Node node = state.node();
        boolean matters = (way.role() == InstructionCopy.Role.STOP || way.role() == InstructionCopy.Role.RETURN)
                && original.graph().mayStop(node)
                && original.liveness().after(node).has(Places.LIFT);
        return matters ? state.lift().after(node.operation()) : LiftState.AS_IT_IS;
    }

    private InstructionCopy copyOf(State state, Way way) {
        LiftState lift = LiftState.isHeededBy(state.node().operation()) ? state.lift() : liftAtStop(state, way);
        return new InstructionCopy(state.node(), way.role(), lift);
    }

    /** The copy of each entry. States are one copy unless they differ in themselves, or in where they lead. */
    Map<String, InstructionCopy> copies() {
        Map<State, Integer> groups = group((state, way) -> List.of(state.node(), way.role(), copyOf(state, way).lift));
        for (int count = 0; count < Set.copyOf(groups.values()).size(); ) {
            Map<State, Integer> coarse = groups;
            count = Set.copyOf(coarse.values()).size();
            groups = group((state, way) -> Stream.concat(Stream.of(state), way.next().stream())
                    .map(coarse::get)
                    .toList());
        }
        Map<Integer, InstructionCopy> made = new HashMap<>();
        Map<State, InstructionCopy> copies = new HashMap<>();
        groups.forEach((state, group) -> copies.put(
                state, made.computeIfAbsent(group, first -> copyOf(state, requireNonNull(ways.get(state))))));
        ways.forEach((state, way) -> {
            List<InstructionCopy> next = requireNonNull(copies.get(state)).next;
            next.clear();
            way.next().forEach(there -> next.add(requireNonNull(copies.get(there))));
        });
        Map<String, InstructionCopy> entries = new LinkedHashMap<>();
        starts.forEach((name, state) -> entries.put(name, requireNonNull(copies.get(state))));
        return entries;
    }

    private Map<State, Integer> group(BiFunction<State, Way, List<?>> traits) {
        Map<List<?>, Integer> numbers = new HashMap<>();
        Map<State, Integer> groups = new HashMap<>();
        ways.forEach((state, way) ->
                groups.put(state, numbers.computeIfAbsent(traits.apply(state, way), unknown -> numbers.size())));
        return groups;
    }
}
