package dev.tendigit.formats.internal.page;

import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.text.Csv;
import dev.tendigit.formats.spi.text.Markdown;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Turns the rows of tables (with bars, commas, semicolons or tabs) into cells, and heeds the names of their columns. */
final class Tables {
    private static final Pattern NAME = Pattern.compile(
            "(?i)step|line|(?:key ?)?codes?|keys?|keystrokes?|key entry|instructions?|mnemonic|function|comments?|model");
    private static final Pattern COMMENT =
            Pattern.compile("(?i)comments?|notes?|remarks?|description|explanation|[XYZT]");
    private static final Pattern DIGITS = Pattern.compile("\\d{1,3}(?: [.\\d]\\d){0,2}");
    private static final int LONGEST_ROW = 20_000;
    private static final int MOST_LINES_IN_A_CELL = 20;

    private final List<PageLine> lines;
    private final boolean spreadsheet;
    private List<String> header = List.of();
    private int headerIndex;
    private boolean barredHeader;

    private Tables(List<PageLine> lines, boolean spreadsheet) {
        this.lines = lines;
        this.spreadsheet = spreadsheet;
    }

    static List<PageLine> flatten(List<PageLine> page, InputFile source) {
        Tables tables = new Tables(page, source.hasExtension(".csv"));
        char separator = tables.separator();
        for (int i = 0; i < page.size(); i++) {
            tables.flatten(i, separator);
        }
        return page;
    }

    /** The separator that sets column names or numbers apart in the most lines; the tab if none does. */
    private char separator() {
        char best = '\t';
        long most = spreadsheet ? 0 : 1;
        for (char separator : ",;\t".toCharArray()) {
            long rows = lines.stream()
                    .filter(line -> isDivided(line, separator))
                    .map(line -> Csv.cells(line.text(), separator))
                    .mapToInt(cells -> isHeader(cells) ? 3 : spreadsheet || isRow(cells) ? 1 : 0)
                    .sum();
            best = rows > most ? separator : best;
            most = Math.max(rows, most);
        }
        return best;
    }

    private static boolean isDivided(PageLine line, char separator) {
        String text = line.text();
        boolean comment = line.isComment() && !text.startsWith(";;") && !text.startsWith("#" + separator);
        return text.indexOf(separator) >= 0 && text.length() < LONGEST_ROW && !comment;
    }

    private static boolean isRow(List<String> cells) {
        return cells.size() > 1
                && cells.stream().limit(3).anyMatch(cell -> DIGITS.matcher(cell).matches())
                && cells.get(0).length() <= 12
                && !cells.get(0).matches("\\d\\d.* \\D.*");
    }

    private static boolean isHeader(List<String> cells) {
        return cells.stream().filter(cell -> NAME.matcher(cell).matches()).count() >= 2
                && cells.stream().allMatch(cell -> cell.length() < 20);
    }

    private void flatten(int index, char separator) {
        PageLine line = lines.get(index);
        String text = line.text().strip();
        if (Markdown.isRule(text)) {
            lines.set(index, line.with(""));
        } else if (text.length() < LONGEST_ROW && isBarred(line)) {
            setRow(index, Markdown.cells(text));
        } else if (isDivided(line, separator)) {
            List<String> cells = separator == '\t' && !text.contains("\"") && !text.contains("'")
                    ? Arrays.stream(line.text().split("\t", -1))
                            .map(String::strip)
                            .toList()
                    : Csv.cells(record(index, separator), separator);
            if (isNearTable(index, cells)) {
                setRow(index, cells);
            }
        } else if (!text.isEmpty() || line.kind() == PageLine.Kind.EDGE) {
            header = spreadsheet ? header : List.of();
        }
    }

    private boolean isBarred(PageLine line) {
        String text = line.text().strip();
        return (text.startsWith("|") && !text.matches("(?i)\\|x\\|[^|]*"))
                || (text.contains("|")
                        && !line.isComment()
                        && (!header.isEmpty() ? barredHeader : isHeader(Markdown.cells(text))));
    }

    /** Prose has commas too. */
    private boolean isNearTable(int index, List<String> cells) {
        return spreadsheet
                || !header.isEmpty()
                || isHeader(cells)
                || isRow(cells)
                || (index > 0 && lines.get(index - 1).text().contains("\t"));
    }

    /** A quoted cell may hold line breaks. The lines that it takes up are emptied. */
    private String record(int index, char separator) {
        String record = lines.get(index).text();
        for (int last = index; last < Math.min(lines.size(), index + MOST_LINES_IN_A_CELL); last++) {
            record += last == index ? "" : " " + lines.get(last).text();
            if (record.length() > LONGEST_ROW
                    || (last > index && isRow(Csv.cells(lines.get(last).text(), separator)))) {
                break;
            }
            if (record.indexOf('"') < 0
                    || Csv.cells(record + separator, separator).size()
                            > Csv.cells(record, separator).size()) {
                lines.subList(index + 1, last + 1).replaceAll(line -> line.with(""));
                return record;
            }
        }
        return lines.get(index).text();
    }

    private void setRow(int index, List<String> cells) {
        PageLine line = lines.get(index);
        if (isHeader(cells)) {
            header = cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
            headerIndex = index;
            barredHeader = line.text().contains("|");
            lines.set(index, line.with(String.join("\t", cells)));
            return;
        }
        List<String> named = header.stream().filter(name -> !name.isEmpty()).toList();
        // Cells beyond the header's, as when two rows are joined, leave it open which of them is the comment.
        boolean regular = named.stream().distinct().count() == named.size()
                && cells.stream().skip(header.size()).allMatch(String::isEmpty);
        StringJoiner row = new StringJoiner("\t");
        StringJoiner comment = new StringJoiner(" ");
        for (int column = 0; column < cells.size(); column++) {
            String name = column < header.size() ? header.get(column) : "";
            String cell = cells.get(column);
            if (cell.isEmpty()) {
                continue;
            }
            if (name.equals("model") && regular) {
                lines.set(headerIndex, lines.get(headerIndex).with("model: " + cell));
            } else if (regular && COMMENT.matcher(name).matches()) {
                comment.add(cell);
            } else {
                // A spreadsheet drops the zero of keycode 02.
                row.add(name.contains("code") && cell.matches("\\d") ? "0" + cell : cell);
            }
        }
        lines.set(
                index,
                new PageLine(
                        line.number(), row.toString(), comment.length() == 0 ? null : comment.toString(), line.kind()));
    }
}
