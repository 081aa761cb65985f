package dev.tendigit.formats;

import dev.tendigit.core.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A layout composed at random: an order of columns, what separates them, how the rows flow, and a container. */
record Typesetter(
        String columns,
        String number,
        String separator,
        String commentMark,
        Flow flow,
        Container container,
        boolean heads,
        boolean prose) {
    enum Flow {
        LINES,
        DOUBLE_SPACED,
        SIDE_BY_SIDE,
        ONE_LINE,
        WRAPPED,
        CELL_PER_LINE
    }

    enum Container {
        TEXT,
        FENCE,
        PRE,
        BREAKS,
        MARKDOWN_TABLE,
        HTML_TABLE,
        CSV;

        boolean isTable() {
            return compareTo(MARKDOWN_TABLE) >= 0;
        }
    }

    /** N is the step number, C the keycodes and K the keys. */
    private static final List<String> ORDERS =
            List.of("NCK", "NCK", "NKC", "NKC", "NK", "NK", "CK", "KC", "K", "K", "CKN", "KCN", "CNK", "KNC", "KN");

    private static final List<String> COMMENTS = List.of(
            "", "", "", "Keep it", "loop to step 08", "names the routine", "twice the sum, in R1", "Next digit");

    static Typesetter random(Random random) {
        String columns = Printed.pick(ORDERS, random);
        Container container = Printed.pick(List.of(Container.values()), random);
        Flow flow =
                random.nextBoolean() || container.isTable() ? Flow.LINES : Printed.pick(List.of(Flow.values()), random);
        if (columns.equals("K")) {
            flow = flow == Flow.DOUBLE_SPACED ? flow : Flow.LINES;
            container = container.isTable() ? Container.TEXT : container;
        }
        boolean inLines = flow == Flow.LINES || flow == Flow.DOUBLE_SPACED;
        String number = !columns.startsWith("N")
                ? "%03d"
                : Printed.pick(
                        container.isTable()
                                ? List.of("%d", "%02d", "%03d")
                                : List.of(
                                        "%02d",
                                        "%02d",
                                        "%03d",
                                        "%02d.",
                                        "%02d:",
                                        "%02d-",
                                        inLines ? "%d" : "%03d:",
                                        inLines ? "%d)" : "%02d"),
                        random);
        String separator = container == Container.CSV
                ? Printed.pick(List.of(",", ";", "\t"), random)
                : Printed.pick(
                        inLines
                                ? List.of(" ", "  ", "\t", " | ", " - ", " : ", "    ")
                                : flow == Flow.SIDE_BY_SIDE ? List.of(" ", "  ", "\t") : List.of(" "),
                        random);
        boolean checked = columns.contains("C") || columns.contains("N");
        String commentMark =
                flow == Flow.SIDE_BY_SIDE || (!inLines && !columns.startsWith("N")) || random.nextInt(3) == 0
                        ? ""
                        : container.isTable() || flow == Flow.CELL_PER_LINE
                                ? "\t"
                                : Printed.pick(
                                        List.of(
                                                " ; ",
                                                inLines ? "     " : " ",
                                                checked ? " " : "  # ",
                                                inLines ? " // " : " ; "),
                                        random);
        return new Typesetter(
                columns,
                number,
                separator,
                commentMark,
                flow,
                container,
                container.isTable() || random.nextBoolean(),
                container != Container.CSV && random.nextBoolean());
    }

    /** The cells of each row: its columns, and then its comment. */
    List<List<String>> cells(List<Printed> program, Random random) {
        List<List<String>> rows = new ArrayList<>();
        for (Printed printed : program) {
            List<String> cells = new ArrayList<>();
            for (int column : columns.chars().toArray()) {
                cells.add(
                        column == 'N'
                                ? String.format(number, rows.size() + 1)
                                : column == 'C' ? printed.keycodes() : printed.name());
            }
            cells.add(commentMark.isEmpty() ? "" : Printed.pick(COMMENTS, random));
            rows.add(cells);
        }
        return rows;
    }

    /** The lines of a listing, before they are put on a page. */
    List<String> lines(List<List<String>> rows) {
        List<String> texts = rows.stream().map(this::row).toList();
        List<String> lines = new ArrayList<>();
        if (heads) {
            List<String> names = new ArrayList<>(columns.chars()
                    .mapToObj(c -> c == 'N' ? "Step" : c == 'C' ? "Code" : "Keys")
                    .toList());
            names.add(container.isTable() ? "Comment" : "");
            lines.add(row(names));
        }
        if (container == Container.MARKDOWN_TABLE) {
            lines.add("|" + "---|".repeat(columns.length() + 1));
        }
        int height = (texts.size() + 1) / 2;
        switch (flow) {
            case LINES -> lines.addAll(texts);
            case DOUBLE_SPACED -> texts.forEach(text -> lines.addAll(List.of(text, "")));
            case CELL_PER_LINE ->
                rows.forEach(
                        cells -> cells.stream().filter(cell -> !cell.isEmpty()).forEach(lines::add));
            case ONE_LINE -> lines.add(String.join(" ", texts));
            case WRAPPED ->
                lines.addAll(String.join(" ", texts)
                        .replaceAll("(.{60,}?) ", "$1\n")
                        .lines()
                        .toList());
            case SIDE_BY_SIDE ->
                IntStream.range(0, height)
                        .forEach(i -> lines.add(
                                i + height < texts.size()
                                        ? String.format("%-28s  %s", texts.get(i), texts.get(i + height))
                                        : texts.get(i)));
        }
        return lines;
    }

    private String row(List<String> cells) {
        String comment = cells.get(cells.size() - 1);
        return switch (container) {
            case MARKDOWN_TABLE ->
                cells.stream()
                        .map(cell -> cell.replaceAll("[*<>|]", "\\\\$0"))
                        .collect(Collectors.joining(" | ", "| ", " |"));
            case HTML_TABLE ->
                cells.stream().map(Typesetter::escaped).collect(Collectors.joining("<td>", "<tr><td>", ""));
            case CSV ->
                cells.stream()
                        .map(cell -> cell.matches(".*[,;].*") ? '"' + cell + '"' : cell)
                        .collect(Collectors.joining(separator));
            default ->
                String.join(separator, cells.subList(0, cells.size() - 1))
                        + (comment.isEmpty() ? "" : commentMark + comment);
        };
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("²", "<sup>2</sup>");
    }

    /** The page. The listing's lines are consecutive lines of it, from {@link #firstLine}. */
    String page(List<String> lines, Model model) {
        String before = "Root finder for the " + model.name() + "\n\n"
                + (prose ? "This program takes 2 numbers and runs for 10 seconds or so.\n" : "\n");
        String after = prose ? "\nExample: key 9, ENTER, 16 and run it. See 5 displayed.\n" : "";
        String listing = String.join("\n", lines) + "\n";
        String head = "<!DOCTYPE html><h1>" + before.replaceFirst("\n", "</h1>\n");
        return switch (container) {
            case TEXT, MARKDOWN_TABLE, CSV -> before + "\n" + listing + after;
            case FENCE -> "# " + before + "```text\n" + listing + "```\n" + after;
            case PRE -> head + "<pre>\n" + escaped(listing) + "</pre><p>" + after;
            case BREAKS ->
                head + "<p>\n" + escaped(listing).replaceAll("\t|  ", " &nbsp;").replace("\n", "<br>\n") + "<p>"
                        + after;
            case HTML_TABLE -> head + "<table>\n" + listing + "</table><p>" + after;
        };
    }

    int firstLine() {
        return 5;
    }
}
