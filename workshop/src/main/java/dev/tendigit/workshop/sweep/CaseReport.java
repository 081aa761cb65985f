package dev.tendigit.workshop.sweep;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Outcome;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.formats.spi.text.Csv;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** A case of a sweep as {@code run --for} prints it. */
public final class CaseReport {
    private static final Pattern NUMBER =
            Pattern.compile("-\\d*\\.?\\d+(E[-+]?\\d+)?|-\\d+\\.", Pattern.CASE_INSENSITIVE);

    private CaseReport() {}

    /** The values and the display, with tabs between. */
    public static String line(Case each) {
        StringBuilder line = new StringBuilder(32);
        for (String value : each.values()) {
            line.append(value).append('\t');
        }
        Calculator calculator = each.calculator();
        return line.append(
                        calculator.error()
                                ? calculator.describeDisplay()
                                : each.outcome().display())
                .toString();
    }

    public static Map<String, Object> json(Case each) {
        Map<String, Object> json = Json.object("for", each.named());
        json.putAll(ReadingJson.ofLine(each.calculator(), each.outcome()));
        return json;
    }

    public static String csvHeader(List<String> names) {
        List<String> cells = new ArrayList<>(names);
        cells.addAll(List.of("display", "X", "error", "pauses", "steps", "seconds", "stopped"));
        return csv(cells);
    }

    public static String csv(Case each) {
        Calculator calculator = each.calculator();
        Outcome outcome = each.outcome();
        List<String> cells = new ArrayList<>(each.values());
        cells.add(calculator.display());
        cells.add(ReadingJson.brief(calculator.x()));
        cells.add(Boolean.toString(calculator.error()));
        cells.add(String.join(" | ", outcome.pauses()));
        cells.add(Long.toString(outcome.steps()));
        cells.add(Double.toString(outcome.seconds()));
        cells.add(outcome.stopped()
                .map(stop -> stop.name().toLowerCase(Locale.ROOT))
                .orElse(""));
        return csv(cells);
    }

    /** A negative number starts as a formula might, and must stay a number all the same. */
    private static String csv(List<String> cells) {
        StringJoiner row = new StringJoiner(",");
        for (String cell : cells) {
            row.add(
                    cell.startsWith("-") && NUMBER.matcher(cell).matches()
                            ? cell
                            : Csv.row(List.of(cell)).stripTrailing());
        }
        return row.toString();
    }
}
