package dev.tendigit.workshop.chart;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.graph.Edge;
import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.SourceView;
import dev.tendigit.formats.spi.json.ReadingJson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A program's flow chart. Steps that cannot be reached are left out. */
public final class FlowChart {
    private final Listing listing;
    private final Graph graph;
    private final ChartGraph routes;
    private final List<List<Node>> blocks;
    private final Map<Node, String> ids = new HashMap<>();
    private final StringBuilder chart = new StringBuilder("flowchart TD\n");

    private FlowChart(Listing listing) {
        this.listing = listing;
        graph = Graph.of(listing);
        routes = new ChartGraph(graph);
        blocks = routes.blocks();
        for (List<Node> block : blocks) {
            String id = "s" + block.get(0).step();
            // A skip can land inside an instruction, or bring a prefix with it.
            ids.put(block.get(0), ids.containsValue(id) ? id + "_" + ids.size() : id);
        }
    }

    /** The chart in the language of Mermaid, which GitHub and many editors draw. */
    public static String mermaid(Program program) {
        return new FlowChart(Listing.of(program)).draw();
    }

    private String draw() {
        for (EntryPoint start : graph.starts()) {
            if (isEntry(start)) {
                String name = start.name().equals(EntryPoint.TOP)
                        ? "top"
                        : "start at " + listing.names().spellLabel(start.name());
                add("start" + start.address() + "([" + quoted(List.of(name)) + "]) --> "
                        + ids.get(routes.first(start)));
            }
        }
        for (List<Node> block : blocks) {
            Node last = block.get(block.size() - 1);
            add(ids.get(block.get(0)) + shape(last).replace("…", quoted(lines(block))));
        }
        for (List<Node> block : blocks) {
            for (Edge edge : routes.from(block.get(block.size() - 1))) {
                add(ids.get(block.get(0)) + " " + arrow(edge) + " " + ids.get(edge.to()));
            }
        }
        return chart.toString();
    }

    /** Any label can be started at. The first start is shown as one, and so are those that nothing jumps to. */
    private boolean isEntry(EntryPoint start) {
        return start.equals(graph.starts().get(0))
                || graph.edgesTo(routes.first(start)).stream()
                        .noneMatch(edge -> edge.kind() == Edge.Kind.JUMP || edge.kind() == Edge.Kind.CALL);
    }

    private List<String> lines(List<Node> block) {
        if (routes.isUnused(block.get(0))) {
            // Where unused memory holds GTO 00, programs end on it by design.
            Operation filler = block.get(0).operation();
            return List.of(filler.action() == Control.RETURN ? filler.name() : "unused memory");
        }
        List<String> lines = new ArrayList<>();
        int line = SourceView.of(listing).line(block.get(0).step());
        if (line > 0) {
            lines.add("(line " + line + ")");
        }
        for (Node node : block) {
            lines.add(listing.model().stepNumber(node.step()) + " " + name(node)
                    + (node.flow() instanceof Flow.Lost ? " (no such label)" : ""));
        }
        return lines;
    }

    private String name(Node node) {
        Operation operation = node.operation();
        return operation.action() == Effect.NUMBER && node.next().typing()
                ? ReadingJson.brief(Decimal.ofBits(Packed.limit(operation.number())))
                : listing.names().spoken().spell(operation);
    }

    private static String shape(Node last) {
        if (last.flow() instanceof Flow.Skip) {
            return "{…}";
        }
        if (last.flow() instanceof Flow.Stop || last.flow() instanceof Flow.Return) {
            return "([…])";
        }
        return last.operation().action() == Control.GO_SUB ? "[[…]]" : "[…]";
    }

    private static String arrow(Edge edge) {
        Action action = edge.from().operation().action();
        boolean counter = action == Control.COUNT_DOWN || action == Control.COUNT_UP;
        return switch (edge.kind()) {
            case NEXT -> edge.from().flow() instanceof Flow.Skip ? (counter ? "-->|not 0|" : "-->|yes|") : "-->";
            case SKIP -> counter ? "-->|0|" : "-->|no|";
            case JUMP -> edge.from().flow() instanceof Flow.Computed ? "-.->" : "-->";
            case CALL -> "-.->|call|";
            case RETURN -> "-.->";
            case RESUME -> "-.->|R/S|";
        };
    }

    /** Mermaid reads both HTML and Markdown in a label, so whatever could be either is written by its number. */
    private static String quoted(List<String> lines) {
        StringJoiner text = new StringJoiner("<br>", "\"", "\"");
        for (String line : lines) {
            text.add(line.codePoints()
                    .mapToObj(c -> Character.isLetterOrDigit(c) || " +-/=.()!^".indexOf(c) >= 0
                            ? Character.toString(c)
                            : "#" + c + ";")
                    .collect(Collectors.joining()));
        }
        return text.toString();
    }

    private void add(String line) {
        chart.append("    ").append(line).append('\n');
    }
}
