package dev.tendigit.core.spi.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Model;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.TestMachine;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

final class GraphTest {
    private static final Places USUAL = Places.X.and(Places.REGISTERS);

    private static Graph graph(String model, String keys, String start) {
        Driver calculator = Driver.switchOn(Model.named(model), Storage.NONE);
        calculator.press(":prgm CLEAR PRGM " + keys + " :run");
        return Graph.of(calculator.program(), EntryPoint.named(Graph.lower(calculator.program()), start));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | LBL 0 1 2 x>y CHS RTN                   | 0 | 4 | NEXT 5 CHS, SKIP 6 RTN
            hp29c | LBL 0 1 2 x>y CHS RTN                   | 0 | 1 | NEXT 2 1 2
            hp29c | LBL 0 GSB 1 GSB 1 RTN LBL 1 RTN         | 0 | 6 | RETURN 3 GSB 1, RETURN 4 RTN
            hp29c | LBL 0 RTN 5                             | 0 | 2 | RESUME 3 5
            hp29c | LBL 0 RTN LBL 1 5                       | 0 | 2 | ''
            hp65  | LBL A x=y 1 SQRT RTN                    | A | 3 | NEXT 4 1, SKIP 6 9
            hp65  | LBL A B RTN LBL B C 1 RTN LBL C RTN     | A | 12 | RETURN 4 RTN
            hp65  | LBL A B RTN LBL B GTO 7                 | A | 7 | RETURN 4 RTN, RETURN 1 LBL A
            hp65  | 5 RTN 2 RTN                             | top | 2 | RETURN 3 2
            """)
    void edgesFollowTheMachinesRules(String model, String keys, String start, int step, String edges) {
        Graph graph = graph(model, keys, start);

        assertThat(graph.edgesFrom(graph.program().node(step)).stream()
                        .map(edge -> edge.kind() + " " + edge.to())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(edges);
    }

    /** Only X is kept, and the program is read at its second instruction. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | RCL 1 RCL 2 + RTN          | R1, R2
            hp29c | ENTER RDN RTN              | X
            hp29c | 5 STO 1 RCL 1 RTN          | ''
            hp29c | LASTx RTN                  | LAST X
            hp29c | MEAN RTN                   | X, R10, R11, R13
            hp29c | PAUSE CLX RTN              | X, entry, format
            hp65  | 2 x<>y RTN                 | X, Y, lift
            hp65  | ENTER 2 + RTN              | X
            hp65  | CLX TF 2 RCL 1 NOP RTN     | flag 2, R1
            hp65  | SIN RCL 9 RTN              | X, angle
            hp65  | TAN RCL 9 RTN              | X, angle, R9
            """)
    void onlyWhatIsNeededIsLive(String model, String keys, String live) {
        Graph graph = graph(model, "LBL 1 " + keys, "1");
        Node first = graph.instructions().get(1);

        assertThat(Liveness.of(graph, Places.X).before(first)).hasToString(live);
    }

    @Test
    void recursionFromEverywhereStillGivesAGraph() {
        Graph graph = graph("hp29c", "LBL 0 " + "GSB i RTN ".repeat(48), "0");

        assertThat(graph.edgesFrom(graph.program().node(3)))
                .filteredOn(edge -> edge.kind() == Edge.Kind.RETURN)
                .hasSizeGreaterThanOrEqualTo(48);
    }

    /** Before every instruction, one of two machines has all that is not live scrambled. Nobody can tell them apart. */
    @ParameterizedTest
    @MethodSource("dev.tendigit.core.spi.TestMachine#models")
    void runsKeepToTheGraphAndNeedOnlyWhatIsLive(String model) {
        TestMachine subject = new TestMachine(model, 1977);
        for (int trial = 0; trial < 500; trial++) {
            Listing program = subject.listing(subject.steps(5 + subject.random.nextInt(30)));
            Graph graph = Graph.of(program);
            Places kept = subject.random.nextBoolean() ? USUAL : subject.somePlaces();
            EntryPoint start = subject.any(graph.starts());
            Machine machine = subject.running(program);
            machine.address = start.address();
            machine.calls = start.calls();
            compareRuns(graph, kept, machine, subject);
        }
    }

    private static void compareRuns(Graph graph, Places kept, Machine machine, TestMachine subject) {
        Liveness liveness = Liveness.of(graph, kept);
        Machine other = subject.copy(machine, Places.ALL);
        for (int count = 0; count < 100 && !TestMachine.remembersUnderflow(machine); count++) {
            Node node = coming(graph, machine);
            assertThat(graph.liftMayBe(node, machine.stack.liftEnabled)).isTrue();
            assertThat(graph.program().calls().depth(machine.calls)).isLessThanOrEqualTo(graph.depth(node));
            subject.scramble(other, liveness.before(node));
            TestMachine.execute(node, machine);
            TestMachine.execute(node, other);
            assertThat(other.paused).isEqualTo(machine.paused);
            if (!machine.running) {
                assertThat(subject.contents(other, kept))
                        .as("after %s", node)
                        .isEqualTo(subject.contents(machine, kept));
                assertThat(
                                machine.error
                                        ? graph.mayFail(node)
                                        : graph.mayStop(node)
                                                || node.operation().footprint().canStop())
                        .isTrue();
                if (!graph.edgesFrom(node).contains(new Edge(node, Edge.Kind.RESUME, coming(graph, machine)))) {
                    return;
                }
                String keys = subject.any(List.of("R/S", "4 R/S", "4 ENTER R/S", "4 ENTER 5 R/S"));
                for (Key key : subject.model.keyboard().keys(keys)) {
                    machine.press(key);
                    other.press(key);
                }
                // The graph does not follow a typed number that a program's keys join.
                if (subject.model.runsWithNumberOpen()) {
                    machine.entry.close();
                    other.entry.close();
                }
            }
            assertThat(graph.edgesFrom(node)).extracting(Edge::to).contains(coming(graph, machine));
        }
    }

    private static Node coming(Graph graph, Machine machine) {
        return graph.program().node(TestMachine.coming(machine).point());
    }
}
