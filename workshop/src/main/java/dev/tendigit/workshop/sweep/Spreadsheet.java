package dev.tendigit.workshop.sweep;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.spi.notation.Numeral;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.text.Csv;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table whose header gives the names, as a spreadsheet saves it: with commas, semicolons or tabs. */
final class Spreadsheet implements Rows {
    private static final String SEPARATORS = "\t;,";

    /** Far more lines than a note in a quoted cell has. */
    private static final int LONGEST_RECORD = 1000;

    private final String file;
    private final Values lines;

    /** The lines after the header, as they arrive. */
    private final Records rest;

    private final List<String> header;
    private final long headerLine;
    private final char separator;

    /** The columns that have a name. */
    private final int[] columns;

    private record TextRecord(long line, String text) {}

    Spreadsheet(String file, Values lines) {
        this.file = file;
        this.lines = lines;
        rest = new Records(0);
        TextRecord head = rest.next();
        while (head != null && isTitle(head)) {
            head = rest.next();
        }
        if (head == null) {
            throw InputException.at(file, 0, "the table has no header, which gives the names");
        }
        headerLine = head.line();
        separator = separatorOf(head.text());
        header = Csv.cells(head.text(), separator);
        columns = IntStream.range(0, header.size())
                .filter(column -> !header.get(column).isEmpty())
                .toArray();
        if (names().stream().allMatch(name -> Numeral.parse(name) != null)) {
            throw InputException.at(file, headerLine, "the first row must give the names, as in a,b");
        }
        if (Set.copyOf(names()).size() < columns.length) {
            throw InputException.at(file, headerLine, "two columns have the same name");
        }
    }

    /** A line above the header has one cell, which is no name or stands over several words. */
    private boolean isTitle(TextRecord record) {
        List<String> cells = filledCells(record);
        if (cells.size() != 1 || Numeral.parse(cells.get(0)) != null) {
            return record.text().matches("(?i)\"?sep=.\"?");
        }
        TextRecord next = rest.peek();
        List<String> below = next == null ? List.of() : filledCells(next);
        return !Cases.isName(cells.get(0))
                || (below.size() > 1 && below.stream().anyMatch(Cases::isName));
    }

    private static List<String> filledCells(TextRecord record) {
        return Csv.cells(record.text(), separatorOf(record.text())).stream()
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** In a table of one column, a comma can only be part of a number. */
    private static char separatorOf(String header) {
        String unquoted = header.replaceAll("\"[^\"]*+\"", "");
        return (char) SEPARATORS
                .chars()
                .filter(each -> unquoted.indexOf(each) >= 0)
                .findFirst()
                .orElse('\t');
    }

    @Override
    public List<String> names() {
        return Arrays.stream(columns).mapToObj(header::get).toList();
    }

    /** Lines that are all there can be read again. So every row is checked before the first is given. */
    @Override
    public Iterator<List<String>> iterator(IntPredicate used) {
        if (rest.peek() == null) {
            throw InputException.at(file, headerLine, "the table has no rows below its header");
        }
        if (lines.count().isEmpty()) {
            return rows(rest, used).iterator();
        }
        rows(new Records(headerLine), used).forEach(checked -> {});
        return rows(new Records(headerLine), used).iterator();
    }

    private Stream<List<String>> rows(Records records, IntPredicate used) {
        SpreadsheetNumbers numbers = new SpreadsheetNumbers(separator == ';');
        return records.stream().map(record -> {
            try {
                return row(Csv.cells(record.text(), separator), used, numbers);
            } catch (InputException refusal) {
                throw refusal.map(fault -> fault.at(Location.of(file, record.line())));
            }
        });
    }

    private List<String> row(List<String> cells, IntPredicate used, SpreadsheetNumbers numbers) {
        if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new InputException("the row has " + cells.size() + " cells, and the header " + header.size()
                    + "; a number with a comma must be in quotes");
        }
        String[] row = new String[columns.length];
        for (int name = 0; name < row.length; name++) {
            String cell = columns[name] < cells.size() ? cells.get(columns[name]) : "";
            row[name] =
                    used.test(name) ? numbers.keyable(cell, header.get(columns[name])) : cell.replaceAll("\\s+", " ");
        }
        return List.of(row);
    }

    @Override
    public OptionalLong count() {
        return lines.count().isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(new Records(headerLine).stream().count());
    }

    @Override
    public boolean mayWait() {
        return lines.mayWait();
    }

    /** The records after a line, without empty rows and comments. A quoted cell may have several lines. */
    private final class Records {
        private final Iterator<String> source = lines.iterator();
        private final long after;
        private long line;
        private @Nullable TextRecord ahead;

        Records(long after) {
            this.after = after;
        }

        Stream<TextRecord> stream() {
            return Stream.generate(this::next).takeWhile(Objects::nonNull).map(Objects::requireNonNull);
        }

        @Nullable
        TextRecord next() {
            TextRecord next = peek();
            ahead = null;
            return next;
        }

        @Nullable
        TextRecord peek() {
            while (ahead == null && source.hasNext()) {
                TextRecord record = read();
                boolean empty = record.text().chars().allMatch(c -> " \t;,\"".indexOf(c) >= 0);
                ahead = empty || record.text().startsWith("# ") || record.line() <= after ? null : record;
            }
            return ahead;
        }

        private TextRecord read() {
            long first = ++line;
            StringBuilder text = new StringBuilder(InputFile.withPlainSpaces(source.next()));
            for (boolean open = opensQuote(text); open; line++) {
                if (!source.hasNext() || line - first == LONGEST_RECORD) {
                    throw InputException.at(file, first, "a quotation mark is not closed");
                }
                String more = source.next();
                text.append('\n').append(more);
                open = !hasOddQuotes(more);
            }
            return new TextRecord(first, text.toString());
        }

        /** A mark inside a cell that is not quoted, as in 5" pipe, is only text. */
        private static boolean opensQuote(CharSequence text) {
            return hasOddQuotes(text) && text.toString().matches("(?s)(.*[\\t;,])? *\".*");
        }

        private static boolean hasOddQuotes(CharSequence text) {
            return text.chars().filter(c -> c == '"').count() % 2 == 1;
        }
    }
}
