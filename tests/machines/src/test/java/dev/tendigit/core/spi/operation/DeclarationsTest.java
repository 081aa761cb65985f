package dev.tendigit.core.spi.operation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.TestMachine;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.lowering.CallStack;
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
    @MethodSource("dev.tendigit.core.spi.TestMachine#models")
    void everyCodeDoesWhatItDeclares(String model) {
        TestMachine subject = new TestMachine(model, 1974);
        for (KeySequence prefix : prefixes(subject)) {
            for (Instruction code : subject.model.instructions()) {
                for (int trial = prefix.isEmpty() ? TRIALS : TRIALS_UNDER_A_PREFIX; trial > 0; trial--) {
                    Machine machine = before(code, prefix, subject);
                    // The instruction after it may meet an open number or a pending prefix.
                    for (int instruction = 0;
                            instruction < 2 && machine.running && !TestMachine.remembersUnderflow(machine);
                            instruction++) {
                        holdToDeclaration(machine, subject);
                    }
                }
            }
        }
    }

    /** Every prefix that steps can leave pending, and none. */
    private static List<KeySequence> prefixes(TestMachine subject) {
        List<KeySequence> prefixes =
                new ArrayList<>(List.of(subject.model.keyboard().idle()));
        for (int i = 0; i < prefixes.size(); i++) {
            for (Instruction code : subject.model.instructions()) {
                KeySequence pending = Graph.lower(subject.listing(List.of(code)))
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
    private static Machine before(Instruction code, KeySequence prefix, TestMachine subject) {
        int capacity = subject.model.capacity();
        int step = capacity - subject.random.nextInt(subject.random.nextBoolean() ? 3 : capacity);
        List<Instruction> steps = subject.steps(capacity);
        steps.set(step - 1, code);
        Machine machine = subject.running(subject.listing(steps));
        machine.address = step;
        machine.prefix = prefix;
        CallStack calls = machine.program.lowered().calls();
        machine.calls = subject.random.nextBoolean() ? calls.atTop() : calls.atLabel();
        for (int depth = subject.random.nextInt(calls.levels() + 1); depth > 0; depth--) {
            machine.calls = calls.afterCall(machine.calls, 1 + subject.random.nextInt(capacity));
        }
        return machine;
    }

    private static void holdToDeclaration(Machine machine, TestMachine subject) {
        Node node = TestMachine.coming(machine);
        Footprint footprint = node.operation().footprint();
        Places asked = subject.somePlaces();
        Places needed = footprint.needs(asked, machine.stack.liftEnabled);
        needed = footprint.canFail() || node.flow() instanceof Flow.Lost
                ? needed.and(footprint.needsOnFailure(asked))
                : needed;
        Machine before = subject.copy(machine, Places.ALL);
        Machine other = subject.copy(machine, needed);
        before.ticks = machine.ticks;

        TestMachine.execute(node, machine);
        TestMachine.execute(node, other);

        assertThat(outcome(other, asked, subject))
                .as("%s needs only %s", node, needed)
                .isEqualTo(outcome(machine, asked, subject));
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
            holdToPlaces(node, before, machine, subject);
            holdToFlow(node, flow, before, machine);
        }
    }

    private static List<Object> outcome(Machine machine, Places asked, TestMachine subject) {
        return Arrays.asList(
                subject.contents(machine, asked), machine.address, machine.running, machine.error, machine.paused);
    }

    private static void holdToPlaces(Node node, Machine before, Machine after, TestMachine subject) {
        Operation operation = node.operation();
        Places untouched = Places.ALL.without(operation.footprint().writes());
        assertThat(subject.contents(after, untouched))
                .as("%s leaves alone", node)
                .isEqualTo(subject.contents(before, untouched));
        assertThat(after.stack.liftEnabled)
                .as("lift after %s", node)
                .isEqualTo(operation.lift().after(before.stack.liftEnabled));
        for (StackRegister level : StackRegister.values()) {
            StackRegister source = operation.move(before.stack.liftEnabled).source(level);
            // Whether a typing key moves the stack depends on the keys before it.
            if (source != null && !(operation.action() instanceof EntryKey)) {
                assertThat(after.stack.get(level))
                        .as("%s after %s", level, node)
                        .isIn(
                                before.stack.get(source),
                                level == StackRegister.X
                                        ? Packed.plain(before.stack.get(source))
                                        : before.stack.get(source));
            }
        }
        if (operation.action() == Effect.NUMBER) {
            assertThat(after.stack.x)
                    .as("X after %s", node)
                    .isIn(Packed.limit(operation.number()), Packed.plain(Packed.limit(operation.number())));
        }
    }

    private static void holdToFlow(Node node, Flow flow, Machine before, Machine after) {
        int address = node.next().address();
        int calls = before.calls;
        int ticks = node.operation().action() instanceof EntryKey && before.entry.isOpen()
                ? node.cost().ticksWhileTyping(before.entry.isExponentOpen())
                : node.cost().ticks(before.registers.angle, before.stack.x);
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
        if (after.model.id().equals("hp25")) {
            // It stays on a step whose result is out of range, and takes no step to stop after its last.
            boolean outOfRange = node.operation().footprint().canStop() && !after.running && after.address != 0;
            address = outOfRange ? node.steps().get(node.steps().size() - 1) : address;
            if (address > after.model.capacity() && !stops) {
                address = 0;
                stops = true;
            }
        }
        assertThat(flow).as("%s has not failed", node).isNotInstanceOf(Flow.Fail.class);
        assertThat(List.of(
                        after.address,
                        after.calls,
                        after.prefix,
                        after.entry.isOpen() || (stops && node.next().typing()),
                        after.ticks - before.ticks))
                .as("address, calls, prefix, entry and ticks after %s", node)
                .isEqualTo(List.of(
                        address, calls, node.next().prefix(), node.next().typing(), (long) ticks));
        if (node.operation().action() != Control.PAUSE) {
            assertThat(ticks).isLessThan(Cost.MOST_TICKS * node.steps().size());
        }
        if (!node.operation().footprint().canStop()) {
            assertThat(after.running).as("running after %s", node).isEqualTo(!stops);
        }
    }
}
