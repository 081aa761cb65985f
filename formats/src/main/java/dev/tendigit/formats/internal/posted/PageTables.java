package dev.tendigit.formats.internal.posted;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.notation.Legends;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.core.spi.program.Usage;
import dev.tendigit.formats.internal.format.SetUpKeys;
import dev.tendigit.formats.internal.listing.StepKeys;
import dev.tendigit.formats.internal.posted.Table.Column;
import dev.tendigit.formats.internal.posted.Table.Kind;
import dev.tendigit.formats.spi.json.ReadingJson;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a program's page says below its description, whatever the page is written in. */
final class PageTables {
    private final Listing listing;
    private final Names names;
    private final Lowering program;
    private final List<Node> instructions;
    private final PrintedKeys printed;

    private PageTables(Listing listing) {
        this.listing = listing;
        names = listing.names();
        program = Graph.lower(listing);
        instructions = program.instructions(listing.instructions().size());
        printed = new PrintedKeys(listing);
    }

    /** The tables in order. Only that of the steps is there even if it is empty. */
    static List<Table> of(Listing listing) {
        PageTables page = new PageTables(listing);
        return Stream.of(page.instructions(), page.example(), page.steps(), page.registers(), page.labels())
                .filter(table -> !table.rows().isEmpty() || table.heading().equals(Table.PROGRAM))
                .toList();
    }

    private Table instructions() {
        List<List<String>> rows = new ArrayList<>();
        if (!listing.preset().card().isData()) {
            addNumbered(rows, "Switch to PRGM, and clear it", "", "CLEAR PRGM", "");
            addNumbered(rows, "Key in the program, and switch to RUN", "", SetUpKeys.toTop(listing), "");
        }
        for (SetUpKeys.Task task : SetUpKeys.of(listing)) {
            addNumbered(rows, task.description(), "", task.keys(), "");
        }
        for (Usage.Use use : listing.heading().usage().uses()) {
            addNumbered(rows, use.instruction(), use.input(), use.keys(), use.output());
        }
        List<Column> columns = List.of(
                new Column("Step", Kind.TEXT),
                new Column("Instructions", Kind.PROSE),
                new Column("Input", Kind.TEXT),
                new Column("Keys", Kind.KEYSTROKES),
                new Column("Output", Kind.PROSE));
        return new Table("Instructions", columns, rows).withoutEmptyColumns();
    }

    private void addNumbered(List<List<String>> rows, String instruction, String input, String keys, String output) {
        rows.add(List.of(Integer.toString(rows.size() + 1), instruction, input, printed.ofText(keys, input), output));
    }

    private Table example() {
        List<Column> columns = List.of(
                new Column("Keystrokes", Kind.KEYSTROKES),
                new Column("Outputs", Kind.FIXED_WIDTH),
                new Column("Comments", Kind.PROSE));
        return new Table("Example", columns, WorkedExample.rows(listing, printed)).withoutEmptyColumns();
    }

    /** A line of comment has a row of its own. */
    private Table steps() {
        Map<Integer, String> named = new HashMap<>();
        for (Node node : instructions) {
            Operation operation = node.operation();
            String name = Names.takesRegister(operation)
                    ? names.ofRegister(operation.operand())
                    : names.ofLabel(operation.label());
            named.put(node.steps().get(node.steps().size() - 1), requireNonNullElse(name, ""));
        }
        List<List<String>> rows = new ArrayList<>();
        for (int number = 1; number <= listing.steps().size(); number++) {
            Step step = listing.steps().get(number - 1);
            step.remarks().forEach(remark -> rows.add(remarkRow(remark)));
            rows.add(List.of(
                    listing.model().stepNumber(number),
                    step.instruction().keycodes(),
                    Legends.printed(StepKeys.of(listing, number)),
                    named.getOrDefault(number, ""),
                    step.comment()));
        }
        listing.closingRemarks().forEach(remark -> rows.add(remarkRow(remark)));
        List<Column> columns = new ArrayList<>(List.of(
                new Column("Line", Kind.TEXT),
                new Column("Code", Kind.KEYCODES),
                new Column("Keys", Kind.FIXED_WIDTH),
                new Column("Name", Kind.TEXT),
                new Column("Comments", Kind.TEXT)));
        if (names.isEmpty()) {
            columns.remove(3);
            rows.replaceAll(row -> List.of(row.get(0), row.get(1), row.get(2), row.get(4)));
        }
        return new Table(Table.PROGRAM, columns, rows);
    }

    private static List<String> remarkRow(String remark) {
        return List.of(Table.REMARK, "", "", "", remark);
    }

    private Table registers() {
        Map<Integer, Decimal> preset = listing.statedPreset().registers();
        List<List<String>> rows = new ArrayList<>();
        List<String> before = List.of("", "", "", "");
        for (int register : listing.model().registers()) {
            String name = allNames(names.registers(), register);
            List<String> users = instructions.stream()
                    .map(Node::operation)
                    .filter(operation -> operation.action() != Effect.CLEAR_REGISTERS)
                    .filter(operation -> listing.model()
                            .registersUsedBy(operation)
                            .and(operation.footprint().borrows())
                            .hasRegister(register))
                    .map(operation -> Names.takesRegister(operation) ? "" : Legends.printed(operation.name()))
                    .distinct()
                    .toList();
            List<String> row = List.of(
                    SetUpKeys.nameOf(register, listing.model()),
                    name,
                    preset.containsKey(register) ? ReadingJson.brief(preset.get(register)) : "",
                    users.stream().filter(user -> !user.isEmpty()).collect(Collectors.joining(", ")));
            if (!name.isEmpty() || !users.isEmpty() || preset.containsKey(register)) {
                addRegister(rows, row, before);
            }
            before = row;
        }
        return textTable("Registers", rows, "Register", "Name", "Starts at", "Used by");
    }

    /** Neighbours that an instruction such as Σ+ uses, and of which no more is said, share a row. */
    private static void addRegister(List<List<String>> rows, List<String> row, List<String> before) {
        List<String> onlyUsed = List.of("", "", row.get(3));
        if (!row.get(3).isEmpty()
                && Stream.of(row, before).allMatch(each -> each.subList(1, 4).equals(onlyUsed))) {
            String first = rows.remove(rows.size() - 1).get(0).split(" ", 2)[0];
            rows.add(List.of(first + " to " + row.get(0), "", "", row.get(3)));
        } else {
            rows.add(row);
        }
    }

    private Table labels() {
        List<List<String>> rows = listing.labels(program).stream()
                .map(label -> List.of(
                        listing.model().hasLabels() ? label.name() : "",
                        allNames(names.labels(), label.name()),
                        listing.heading().captions().getOrDefault(label.name(), ""),
                        // A bare number beside a label would read as a step of a listing.
                        "at line " + label.step()))
                .toList();
        return textTable("Labels", rows, "Label", "Name", "Caption", "Place");
    }

    private static Table textTable(String heading, List<List<String>> rows, String... titles) {
        return new Table(
                        heading,
                        Arrays.stream(titles)
                                .map(title -> new Column(title, Kind.TEXT))
                                .toList(),
                        rows)
                .withoutEmptyColumns();
    }

    private static <T> String allNames(Map<String, T> names, T place) {
        return names.entrySet().stream()
                .filter(name -> name.getValue().equals(place))
                .map(Map.Entry::getKey)
                .collect(Collectors.joining(", "));
    }
}
