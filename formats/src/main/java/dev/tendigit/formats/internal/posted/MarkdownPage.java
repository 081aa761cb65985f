package dev.tendigit.formats.internal.posted;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.text.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A page in Markdown, for a forum or a repository. Its closing lines are a block of code. */
public final class MarkdownPage extends PostedFormat {
    private static final String CODE_INDENT = "    ";
    private static final Pattern HEAD = Pattern.compile("\\|\\s*Line\\s*\\|\\s*Code\\s*\\|\\s*Keys\\s*\\|.*");

    public MarkdownPage() {
        super("###### ");
    }

    @Override
    public String name() {
        return "markdown";
    }

    @Override
    public List<String> extensions() {
        return List.of(".md", ".markdown");
    }

    @Override
    String body(Listing listing, String title, List<Table> tables) {
        StringBuilder text = new StringBuilder("# " + escape(title) + "\n\n");
        for (Paragraph paragraph : Paragraph.of(listing.heading().notes())) {
            for (String line : paragraph.lines()) {
                text.append(paragraph.isLaidOut() ? CODE_INDENT + line : prose(line))
                        .append('\n');
            }
            text.append('\n');
        }
        for (Table table : tables) {
            text.append("## ").append(table.heading()).append("\n\n");
            text.append(row(table.columns().stream().map(Table.Column::title)));
            text.append(table.columns().stream()
                    .map(column -> column.kind() == Table.Kind.KEYCODES ? "--:" : "---")
                    .collect(Collectors.joining("|", "|", "|\n")));
            for (List<String> row : table.rows()) {
                text.append(row(IntStream.range(0, row.size())
                        .mapToObj(i -> cell(row.get(i), table.columns().get(i).kind()))));
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** Nothing at the start of a line may make it a heading or an item of a list. */
    private static String prose(String line) {
        return escape(line).replaceFirst("^(\\d*)([-+#=]|(?<=\\d)[.)](?!\\S))", "$1\\\\$2");
    }

    private static String cell(String text, Table.Kind kind) {
        boolean code = kind == Table.Kind.KEYSTROKES || kind == Table.Kind.FIXED_WIDTH;
        return code && text.matches("[^`|]+") ? "`" + text + "`" : escape(text);
    }

    /** Some sites set what stands between dollar signs as mathematics. */
    private static String escape(String text) {
        return Markdown.escape(text).replace("$", "\\$");
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    @Override
    String closing(List<String> lines) {
        return lines.stream().map(line -> CODE_INDENT + line + "\n").collect(Collectors.joining("", "\n", ""));
    }

    @Override
    PageParts split(InputFile source, int closing) {
        PageParts parts = new PageParts();
        Lines lines = new Lines(source, closing, parts);
        for (String line : lines.description(text -> text.startsWith("# "), text -> text.matches("(##|\\|).*"))) {
            parts.description.add(
                    line.startsWith(CODE_INDENT) ? line.substring(CODE_INDENT.length()) : unescaped(line));
        }
        lines.skip(HEAD.asMatchPredicate().negate());
        parts.hasSteps = !lines.next().isEmpty();
        lines.take(Markdown::isRule);
        for (PageParts.Line row : lines.take(line -> !line.matches("## (Registers|Labels)\\s*"))) {
            if (!row.text().isBlank()) {
                parts.steps.add(new PageParts.Row(row.number(), cells(row.text())));
            }
        }
        lines.finish();
        return parts;
    }

    /** A line of comment keeps its indentation. */
    private static List<String> cells(String row) {
        List<String> cells = Pattern.compile("\\|((?:[^\\\\|]++|\\\\.)*+)(?=\\|)")
                .matcher(row)
                .results()
                .map(cell -> unescaped(cell.group(1)).stripTrailing().replaceFirst("^ ", ""))
                .collect(Collectors.toCollection(ArrayList::new));
        if (cells.isEmpty() || !row.stripTrailing().endsWith("|")) {
            return List.of(row);
        }
        IntStream.range(0, cells.size() - 1)
                .forEach(i -> cells.set(i, cells.get(i).strip()));
        return cells;
    }

    private static String unescaped(String text) {
        return text.replaceAll("\\\\(\\p{Punct})|`", "$1");
    }
}
