package dev.tendigit.formats.internal.posted;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.InputFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.parser.Parser;

/**
 * A page of plain text, in the manner of the Museum of HP Calculators' software library. Text that is copied from
 * a browser which shows any kind of page is read as one too: it has tabs between its cells.
 */
public final class MuseumPage extends PostedFormat {
    private static final String INDENT = "  ";
    private static final String GAP = "  ";
    private static final int PROSE_WIDTH = 36;
    private static final Pattern TITLE = Pattern.compile(".* for the HP-\\w+\\s*");
    private static final Pattern AFTER_DESCRIPTION = Pattern.compile("(Instructions|Example|Program)\\s*");
    private static final Pattern HEAD = Pattern.compile("(?i)LINE\\s+CODE\\s+KEYS\\s+(NAME\\s+)?COMMENTS\\s*");
    private static final Pattern AFTER_STEPS = Pattern.compile("(Registers|Labels)\\s*");

    public MuseumPage() {
        super("");
    }

    @Override
    public String name() {
        return "museum";
    }

    @Override
    public List<String> extensions() {
        return List.of(".txt");
    }

    @Override
    String body(Listing listing, String title, List<Table> tables) {
        List<String> lines = new ArrayList<>(List.of(title, ""));
        listing.heading().notes().forEach(note -> lines.add(INDENT + note));
        if (lines.size() > 2) {
            lines.add("");
        }
        for (Table table : tables) {
            lines.addAll(List.of(table.heading(), ""));
            lines.addAll(columns(table));
            lines.add("");
        }
        return lines.stream().map(line -> line.stripTrailing() + "\n").collect(Collectors.joining());
    }

    private static List<String> columns(Table table) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(table.columns().stream()
                .map(column -> column.title().toUpperCase(Locale.ROOT))
                .toList());
        table.rows()
                .forEach(
                        row -> rows.addAll(table.heading().equals(Table.PROGRAM) ? List.of(row) : wrapped(row, table)));
        int[] widths = IntStream.range(0, table.columns().size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> table.columns().get(column).kind() == Table.Kind.KEYCODES
                                ? " ".repeat(widths[column] - row.get(column).length()) + row.get(column)
                                : Digits.filled(row.get(column), widths[column]))
                        .collect(Collectors.joining(GAP)))
                .toList();
    }

    /** A row as several, if its prose is too wide for one. */
    private static List<List<String>> wrapped(List<String> row, Table table) {
        Pattern line = Pattern.compile("\\S.{0," + (PROSE_WIDTH - 1) + "}(?= |$)|\\S+");
        List<List<String>> cells = IntStream.range(0, row.size())
                .mapToObj(column -> table.columns().get(column).kind() == Table.Kind.PROSE
                        ? line.matcher(row.get(column))
                                .results()
                                .map(MatchResult::group)
                                .toList()
                        : List.of(row.get(column)))
                .toList();
        return IntStream.range(0, cells.stream().mapToInt(List::size).max().orElse(0))
                .mapToObj(index -> cells.stream()
                        .map(cell -> index < cell.size() ? cell.get(index) : "")
                        .toList())
                .toList();
    }

    @Override
    String closing(List<String> lines) {
        return String.join("\n", lines) + "\n";
    }

    @Override
    PageParts split(InputFile source, int closing) {
        PageParts parts = new PageParts();
        Lines lines = new Lines(asShown(source), closing, parts);
        List<String> description = lines.description(TITLE.asMatchPredicate(), AFTER_DESCRIPTION.asMatchPredicate());
        lines.skip(HEAD.asMatchPredicate().negate());
        String head = lines.next().toUpperCase(Locale.ROOT);
        boolean copied = head.contains("\t");
        description.forEach(line -> parts.description.add(copied ? line : line.replaceFirst("^" + INDENT, "")));
        parts.hasSteps = !head.isEmpty();
        for (PageParts.Line row : lines.take(AFTER_STEPS.asMatchPredicate().negate())) {
            if (!row.text().isBlank()) {
                parts.steps.add(new PageParts.Row(
                        row.number(), copied ? copiedCells(row.text(), head) : cells(row.text(), head)));
            }
        }
        lines.finish();
        return parts;
    }

    /** A page that has been saved with the web page that it was posted on is followed by tags, and has entities. */
    private static InputFile asShown(InputFile source) {
        String text = source.text();
        int end = text.lastIndexOf(END);
        return end < 0 || text.indexOf("</", end) < 0
                ? source
                : InputFile.ofText(source.name(), Parser.unescapeEntities(String.join("\n", source.lines()), false));
    }

    /** An editor may have trimmed the tabs before empty cells at the end. */
    private static List<String> copiedCells(String row, String head) {
        if (row.startsWith(Table.REMARK)) {
            return List.of("", "", "", row.replaceFirst("^.( *\t)*", ""));
        }
        int columns = head.strip().split("\t", -1).length;
        List<String> cells = new ArrayList<>(List.of(row.strip().split(" *\t *", columns)));
        if (cells.size() >= StepRows.STEP_CELLS) {
            cells.addAll(Collections.nCopies(columns - cells.size(), ""));
        }
        return cells;
    }

    /** A row's cells by the columns of the head, or its text alone if it does not keep to them. */
    private static List<String> cells(String row, String head) {
        int comments = head.indexOf("COMMENTS");
        int keys = head.indexOf("KEYS");
        int name = head.contains("NAME") ? head.indexOf("NAME") : comments;
        int code = "LINE".length() + GAP.length();
        String full = Digits.filled(row, comments);
        if (!IntStream.of(code, keys, name, comments).allMatch(column -> full.startsWith(GAP, column - GAP.length()))) {
            return List.of(row);
        }
        return List.of(
                full.substring(0, code).strip(),
                full.substring(code, keys).strip(),
                full.substring(keys, name).strip(),
                full.substring(comments));
    }
}
