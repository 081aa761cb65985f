package dev.tendigit.formats.internal.layout;

import dev.tendigit.formats.spi.file.Source;
import dev.tendigit.formats.spi.text.Csv;
import dev.tendigit.formats.spi.text.Markdown;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Turns the rows of Markdown tables and of spreadsheets' CSV into plain lines, which the layouts then read. */
final class Tables {
    private static final Pattern COLUMN = Pattern.compile(
            "(?i)(?:step|line|(?:key ?)?codes?|keys?|keystrokes?|key entry|instructions?|mnemonic|function|comments?|model)");
    private static final Pattern COMMENT_COLUMN =
            Pattern.compile("(?i)comments?|notes?|remarks?|description|explanation");
    private static final Pattern RULE = Pattern.compile("[-:| ]*+");
    private static final int LONGEST_ROW = 20_000;

    private final List<String> lines;
    private List<String> header = List.of();
    private int headerIndex;

    private Tables(List<String> lines) {
        this.lines = new ArrayList<>(lines);
    }

    /** The same number of lines, so that messages still name the right one. */
    static List<String> flatten(Source source) {
        Tables tables = new Tables(source.lines());
        char separator = separatorOf(source);
        if (separator != 0) {
            tables.flattenCsv(separator);
        } else if (source.lines().stream().anyMatch(Tables::isMarkdownRule)
                || source.lines().stream().anyMatch(line -> line.startsWith("|"))) {
            tables.flattenMarkdown();
        }
        return tables.lines;
    }

    private static boolean isMarkdownRule(String line) {
        return line.contains("|") && line.contains("-") && RULE.matcher(line).matches();
    }

    /** A separator is one that divides a row of column names, or nearly every line alike. */
    private static char separatorOf(Source source) {
        List<String> rows = source.lines().stream()
                .filter(line -> !line.isBlank() && line.length() < LONGEST_ROW)
                .limit(200)
                .toList();
        for (char separator : ",;\t".toCharArray()) {
            List<List<String>> table = rows.stream()
                    .filter(row -> row.indexOf(separator) > 0 || row.startsWith("\""))
                    .map(row -> Csv.cells(row, separator))
                    .toList();
            long numbered = table.stream()
                    .filter(cells -> cells.size() > 1 && cells.get(0).matches("\\d{1,3}"))
                    .count();
            boolean named = source.hasExtension(".csv") && 2 * table.size() > rows.size();
            if (table.stream().anyMatch(Tables::isHeader)
                    || (separator != '\t' && (named || 2 * numbered > rows.size()))) {
                return separator;
            }
        }
        return 0;
    }

    private static boolean isHeader(List<String> cells) {
        return cells.stream().filter(cell -> COLUMN.matcher(cell).matches()).count() >= 2
                && cells.stream().allMatch(cell -> cell.length() < 20);
    }

    private void flattenCsv(char separator) {
        for (int i = 0; i < lines.size(); i++) {
            String record = lines.get(i);
            int last = i;
            // A quoted cell may hold line breaks.
            while (endsInQuotes(record, separator) && last + 1 < lines.size() && last < i + 20) {
                record += " " + lines.get(++last);
            }
            if (endsInQuotes(record, separator)) {
                record = lines.get(i);
                last = i;
            }
            Collections.fill(lines.subList(i, last + 1), "");
            boolean plain = record.startsWith("#") || record.startsWith("; ") || record.length() > LONGEST_ROW;
            lines.set(i, plain ? record : row(Csv.cells(record, separator), i));
        }
    }

    private static boolean endsInQuotes(String record, char separator) {
        if (record.length() > LONGEST_ROW || record.indexOf('"') < 0) {
            return false;
        }
        return Csv.cells(record + separator, separator).size()
                == Csv.cells(record, separator).size();
    }

    private void flattenMarkdown() {
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            if (line.length() > LONGEST_ROW) {
                continue;
            }
            if ((isMarkdownRule(line) && line.contains("--")) || line.startsWith("```")) {
                lines.set(i, "");
            } else if (line.startsWith("|") || (line.contains("|") && !line.matches("(?s)[;#].*|\\d+  .*|- .*"))) {
                lines.set(i, row(Markdown.cells(line), i));
            } else if (line.startsWith("- ") && line.contains(":")) {
                lines.set(i, Markdown.plain(line.substring(2)));
            }
        }
    }

    private String row(List<String> cells, int index) {
        if (isHeader(cells)) {
            header = cells;
            headerIndex = index;
            return "";
        }
        StringJoiner row = new StringJoiner("\t");
        StringJoiner comment = new StringJoiner(" ", "\t; ", "").setEmptyValue("");
        boolean sideBySide = header.stream().distinct().count()
                < header.size() - header.stream().filter(String::isEmpty).count();
        for (int column = 0; column < cells.size(); column++) {
            String name = column < header.size() ? header.get(column).toLowerCase(Locale.ROOT) : "";
            String cell = cells.get(column);
            if (cell.isEmpty()) {
                continue;
            }
            if (name.equals("model")) {
                lines.set(headerIndex, "model: " + cell);
            } else if (COMMENT_COLUMN.matcher(name).matches() && !sideBySide) {
                comment.add(cell);
            } else {
                // A spreadsheet drops the zero of keycode 02.
                row.add(
                        name.contains("code") && cell.length() == 1 && Character.isDigit(cell.charAt(0))
                                ? "0" + cell
                                : cell);
            }
        }
        return row + comment.toString();
    }
}
