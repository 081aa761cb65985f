package dev.tendigit.formats.spi.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Comma-separated values, as spreadsheets read and write them. */
public final class Csv {
    /** A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe comes first. */
    private static final String FORMULA_STARTS = "=+-@'";

    private Csv() {}

    /** One line, whose every cell stays text or a plain number. */
    public static String row(List<String> cells) {
        return cells.stream().map(Csv::cell).collect(Collectors.joining(",", "", "\n"));
    }

    private static String cell(String text) {
        String start = text.stripLeading();
        String guarded = !start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0 ? "'" + text : text;
        return guarded.chars().anyMatch(c -> ",;\"\t\r\n".indexOf(c) >= 0)
                ? '"' + guarded.replace("\"", "\"\"") + '"'
                : guarded;
    }

    /** The cells of one record, without quotes and without what kept them from being formulas. */
    public static List<String> cells(String record, char separator) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < record.length(); i++) {
            char c = record.charAt(i);
            if (c == '"' && quoted && record.startsWith("\"", i + 1)) {
                cell.append(record.charAt(++i));
            } else if (c == '"' && (quoted || cell.length() == 0 || (cell.length() == 1 && cell.charAt(0) == ' '))) {
                quoted = !quoted;
            } else if (c == separator && !quoted) {
                cells.add(unguarded(cell.toString().strip()));
                cell.setLength(0);
            } else {
                cell.append(c);
            }
        }
        cells.add(unguarded(cell.toString().strip()));
        return cells;
    }

    private static String unguarded(String cell) {
        if (cell.length() > 2 && cell.startsWith("=\"") && cell.endsWith("\"")) {
            return cell.substring(2, cell.length() - 1);
        }
        return cell.startsWith("'") ? cell.substring(1) : cell;
    }
}
