package dev.tendigit.formats.spi.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Comma-separated values, in which text stays text when a spreadsheet opens them. */
public final class Csv {
    /** A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe comes first. */
    private static final String FORMULA_STARTS = "=+-@'";

    /** Some spreadsheets also divide cells at a semicolon or a tab. */
    private static final QuoteStrategy OTHER_SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String cell) {
            return cell.indexOf(';') >= 0 || cell.indexOf('\t') >= 0;
        }
    };

    private Csv() {}

    /** One line, whose every cell stays text or a plain number. */
    public static String row(List<String> cells) {
        StringWriter line = new StringWriter();
        CsvWriter.builder()
                .bufferSize(0)
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(OTHER_SEPARATORS)
                .build(line)
                .writeRecord(cells.stream().map(Csv::guarded).toList());
        return line.toString();
    }

    /** The cells of a text's first record, without quotes and without what kept them from being formulas. */
    public static List<String> cells(String record, char separator) {
        try {
            return CsvReader.builder()
                    .fieldSeparator(separator)
                    .skipEmptyLines(false)
                    .trimWhitespacesAroundQuotes(true)
                    .ofSingleCsvRecord(record.isEmpty() ? " " : record)
                    .getFields()
                    .stream()
                    .map(cell -> unguarded(cell.strip()))
                    .toList();
        } catch (CsvParseException notCsv) {
            // As in "big" one: the quotation marks are text, and the row's other cells must not be lost.
            return Arrays.stream(record.split(Pattern.quote(String.valueOf(separator)), -1))
                    .map(String::strip)
                    .toList();
        }
    }

    private static String guarded(String cell) {
        String start = cell.stripLeading();
        return !start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0 ? "'" + cell : cell;
    }

    private static String unguarded(String cell) {
        if (cell.length() > 2 && cell.startsWith("=\"") && cell.endsWith("\"")) {
            return cell.substring(2, cell.length() - 1);
        }
        return cell.startsWith("'") ? cell.substring(1) : cell;
    }
}
