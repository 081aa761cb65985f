package dev.tendigit.core.spi.operation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.Bench;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.lowering.Calls;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.lowering.ReturnRule;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.number.Packed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every code of every model, under every prefix and on random states: what its operation declares is what it does. */
final class DeclarationsTest {
    private static final int TRIALS = 100;
    private static final int TRIALS_UNDER_A_PREFIX = 10;

    @ParameterizedTest
    @MethodSource("dev.tendigit.core.spi.Bench#models")
    void everyCodeDoesWhatItDeclares(String model) {
        Bench bench = new Bench(model, 1974);
        for (KeySequence prefix : prefixes(bench)) {
            for (Instruction code : bench.model.instructions()) {
                for (int trial = prefix.isEmpty() ? TRIALS : TRIALS_UNDER_A_PREFIX; trial > 0; trial--) {
                    Machine machine = before(code, prefix, bench);
                    // The instruction after it may meet an open number or a pending prefix.
                    for (int instruction = 0; instruction < 2 && machine.running; instruction++) {
                        holdToDeclaration(machine, bench);
                    }
                }
            }
        }
    }

    /** Every prefix that steps can leave pending, and none. */
    private static List<KeySequence> prefixes(Bench bench) {
        List<KeySequence> prefixes =
                new ArrayList<>(List.of(bench.model.keyboard().idle()));
        for (int i = 0; i < prefixes.size(); i++) {
            for (Instruction code : bench.model.instructions()) {
                KeySequence pending = Graph.lower(bench.listing(List.of(code)))
                        .step(1, prefixes.get(i))
                        .pending();
                if (!prefixes.contains(pending)) {
                    prefixes.add(pending);
                }
            }
        }
        return prefixes;
    }

    /** A machine that is about to execute this code, often near the end of memory, with some calls waiting. */
    private static Machine before(Instruction code, KeySequence prefix, Bench bench) {
        int capacity = bench.model.capacity();
        int step = capacity - bench.random.nextInt(bench.random.nextBoolean() ? 3 : capacity);
        List<Instruction> steps = bench.steps(capacity);
        steps.set(step - 1, code);
        Machine machine = bench.running(bench.listing(steps));
        machine.address = step;
        machine.prefix = prefix;
        Calls calls = machine.program.lowered().calls();
        machine.calls = bench.random.nextBoolean() ? calls.atTop() : calls.atLabel();
        for (int depth = bench.random.nextInt(calls.levels() + 1); depth > 0; depth--) {
            machine.calls = calls.afterCall(machine.calls, 1 + bench.random.nextInt(capacity));
        }
        return machine;
    }

    private static void holdToDeclaration(Machine machine, Bench bench) {
        Node node = Bench.coming(machine);
        Footprint footprint = node.operation().footprint();
        Places asked = bench.somePlaces();
        Places needed = footprint.needs(asked, machine.stack.liftEnabled);
        needed = footprint.canFail() || node.flow() instanceof Flow.Lost
                ? needed.and(footprint.needsOnFailure(asked))
                : needed;
        Machine before = bench.copy(machine, Places.ALL);
        Machine other = bench.copy(machine, needed);
        before.ticks = machine.ticks;

        Bench.execute(node, machine);
        Bench.execute(node, other);

        assertThat(outcome(other, asked, bench))
                .as("%s needs only %s", node, needed)
                .isEqualTo(outcome(machine, asked, bench));
        Flow flow = node.flow() instanceof Flow.Computed computed
                ? computed.choose(before.registers.storage[node.operation().operand()])
                : node.flow();
        flow = flow instanceof Flow.Lost lost ? lost.instead() : flow;
        if (machine.error) {
            assertThat(footprint.canFail() || flow instanceof Flow.Fail)
                    .as("%s can fail", node)
                    .isTrue();
            assertThat(machine.running).isFalse();
            assertThat(machine.address)
                    .isEqualTo(
                            node.operation().failure().staysOnStep()
                                    ? node.step()
                                    : node.next().address());
        } else {
            holdToPlaces(node, before, machine, bench);
            holdToFlow(node, flow, before, machine);
        }
    }

    private static List<Object> outcome(Machine machine, Places asked, Bench bench) {
        return Arrays.asList(
                bench.contents(machine, asked), machine.address, machine.running, machine.error, machine.paused);
    }

    private static void holdToPlaces(Node node, Machine before, Machine after, Bench bench) {
        Operation operation = node.operation();
        Places untouched = Places.ALL.without(operation.footprint().writes());
        assertThat(bench.contents(after, untouched))
                .as("%s leaves alone", node)
                .isEqualTo(bench.contents(before, untouched));
        assertThat(after.stack.liftEnabled)
                .as("lift after %s", node)
                .isEqualTo(operation.lift().after(before.stack.liftEnabled));
        for (StackRegister level : StackRegister.values()) {
            StackRegister source = operation.move(before.stack.liftEnabled).source(level);
            if (source != null) {
                assertThat(after.stack.get(level))
                        .as("%s after %s", level, node)
                        .isEqualTo(before.stack.get(source));
            }
        }
        if (operation.action() == Effect.NUMBER) {
            assertThat(after.stack.x).as("X after %s", node).isEqualTo(Packed.limit(operation.number()));
        }
    }

    private static void holdToFlow(Node node, Flow flow, Machine before, Machine after) {
        int address = node.next().address();
        int calls = before.calls;
        int ticks = node.cost().ticks(before.registers.angle, before.stack.x);
        boolean stops = flow instanceof Flow.Stop;
        if (flow instanceof Flow.Skip skip && after.address != address) {
            address = skip.target();
            ticks += skip.ticks();
        } else if (flow instanceof Flow.Jump jump) {
            calls = jump.call() ? before.program.lowered().calls().afterCall(calls, address) : calls;
            address = jump.target();
            ticks += jump.ticks();
        } else if (flow instanceof Flow.Return back) {
            address = back.rule().target(calls) == ReturnRule.NEXT
                    ? address
                    : back.rule().target(calls);
            stops = back.rule().stops(calls);
            calls = back.rule().after(calls);
        }
        assertThat(flow).as("%s has not failed", node).isNotInstanceOf(Flow.Fail.class);
        assertThat(List.of(after.address, after.calls, after.prefix, after.entry.isOpen(), after.ticks - before.ticks))
                .as("address, calls, prefix, entry and ticks after %s", node)
                .isEqualTo(List.of(
                        address, calls, node.next().prefix(), node.next().typing(), (long) ticks));
        assertThat(ticks).isLessThan(Cost.MOST_TICKS * node.steps().size());
        if (!node.operation().footprint().canStop()) {
            assertThat(after.running).as("running after %s", node).isEqualTo(!stops);
        }
    }
}
