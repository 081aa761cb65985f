package dev.tendigit.cli.internal.command;

import dev.tendigit.core.spi.display.Digits;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Objects that have the same fields, as a table under the fields' names. */
final class Columns {
    private Columns() {}

    static List<List<String>> cells(List<Map<String, Object>> objects) {
        return Stream.concat(
                        objects.stream().limit(1).map(first -> List.copyOf(first.keySet())),
                        objects.stream()
                                .map(object -> object.values().stream()
                                        .map(String::valueOf)
                                        .toList()))
                .toList();
    }

    static List<String> aligned(List<Map<String, Object>> objects) {
        List<List<String>> rows = cells(objects);
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> Digits.filled(row.get(column), width(rows, column)))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }

    private static int width(List<List<String>> rows, int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
    }
}
