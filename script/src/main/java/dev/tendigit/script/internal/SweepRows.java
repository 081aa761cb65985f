package dev.tendigit.script.internal;

import dev.tendigit.core.Outcome;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.Reading;
import dev.tendigit.workshop.sweep.Case;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.HostAccess.Export;

/** The results of a sweep, which are put into words only as a script asks for them. */
public final class SweepRows {
    private static final String VALUES = "for";

    private final List<String> names;
    private final List<Row> rows = new ArrayList<>();

    record Row(List<String> values, Outcome outcome, Reading machine) {
        static Row of(Case each) {
            return new Row(
                    each.values(),
                    each.outcome(),
                    new Reading(each.calculator(), each.outcome().display()));
        }
    }

    SweepRows(List<String> names) {
        this.names = names;
    }

    void add(Row row) {
        rows.add(row);
    }

    @Export
    public int size() {
        return rows.size();
    }

    /** The names of a state's fields, with blanks between. */
    @Export
    public String fields() {
        return VALUES + " " + String.join(" ", Reading.FIELDS);
    }

    /** One field of so many rows, or of those that are left. */
    @Export
    public String column(String field, int from, int count) {
        List<Object> column = new ArrayList<>(count);
        for (Row row : rows.subList(from, Math.min(rows.size(), from + count))) {
            column.add(
                    field.equals(VALUES) ? named(row.values()) : row.machine().field(field, row.outcome()));
        }
        return Json.line(column);
    }

    private Map<String, String> named(List<String> values) {
        Map<String, String> named = new LinkedHashMap<>();
        names.forEach(name -> named.put(name, values.get(named.size())));
        return named;
    }
}
