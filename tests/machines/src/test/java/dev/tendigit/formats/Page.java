package dev.tendigit.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The layouts in which listings are published. */
enum Page {
    MUSEUM("LINE CODE KEYS COMMENTS", "%1$02d %2$s %3$s %4$s"),
    PAC("CODE KEYS", "%2$s %3$s"),
    COLONS("", "%1$02d: %2$s : %3$s ; %4$s"),
    CODES_LAST("Line Instruction Keycode", "%1$02d %3$s %2$s"),
    CODES_FIRST("Line Code Function", "%1$02d %2$s %3$s"),
    KEYS_AND_CODES("", "%3$s %2$s"),
    NUMBERED_KEYS("", "%1$03d %3$s"),
    SHORT_NUMBERED_KEYS("", "%1$02d %3$s"),
    BARE("", "%3$s"),
    TUTORIAL("", "%3$-14s   %4$s"),
    MUSEUM_ON_ONE_LINE("", "%1$02d %2$s %3$s %4$s"),
    COLONS_ON_ONE_LINE("", "%1$02d: %2$s : %3$s ; %4$s"),
    CODES_LAST_ON_ONE_LINE("", "%1$02d %3$s %2$s"),
    CODES_FIRST_ON_ONE_LINE("", "%1$02d %2$s %3$s"),
    KEYS_ON_ONE_LINE("", "%1$02d %3$s"),
    SIDE_BY_SIDE("", "%1$02d %3$-14s"),
    CODES_SIDE_BY_SIDE("", "%1$02d %2$-8s %3$-14s"),
    BRACES("000 {          }", "%1$03d { %2$8s } %3$s"),
    OCTAL("", "%1$03d: %5$2d =%5$03o"),
    MARKDOWN("| Step | Code | Keys | Comment |\n|---|---|---|---|", "| %1$02d | %2$s | `%3$s` | %4$s |"),
    SPREADSHEET("Step,Code,Keys,Comment", "%1$d,%2$s,%3$s,\"%4$s\""),
    EUROPEAN_SPREADSHEET("Step;Code;Keys;Comment", "%1$d;%2$s;%3$s;%4$s");

    private static final List<String> COMMENTS = List.of(
            "", "", "", "Keep it", "loop to step 08", "names the routine", "twice the sum, in R1", "Next digit");

    private final String head;
    private final String row;

    Page(String head, String row) {
        this.head = head;
        this.row = row;
    }

    /** Whether the page says enough to tell its model. */
    boolean hasCodes() {
        return row.contains("%2$") || this == OCTAL;
    }

    boolean allowsRowsOfSeveralSteps() {
        return this == BARE || this == TUTORIAL || this == NUMBERED_KEYS || this == KEYS_AND_CODES;
    }

    String print(List<Printed> program, Random random) {
        List<String> rows = new ArrayList<>();
        for (Printed printed : program) {
            rows.add(String.format(
                    row,
                    rows.size() + 1,
                    printed.keycodes(),
                    printed.name(),
                    Printed.pick(COMMENTS, random),
                    printed.steps().get(0).code()));
        }
        if (name().endsWith("ON_ONE_LINE")) {
            return rows.stream().map(String::strip).collect(Collectors.joining(" ")) + "\n";
        }
        List<String> lines = name().endsWith("SIDE_BY_SIDE") ? inColumns(rows, 2 + random.nextInt(2)) : rows;
        return (head.isEmpty() ? "" : head + "\n") + String.join("\n", lines) + "\n";
    }

    private static List<String> inColumns(List<String> rows, int columns) {
        int height = (rows.size() + columns - 1) / columns;
        return IntStream.range(0, height)
                .mapToObj(line -> IntStream.iterate(line, i -> i < rows.size(), i -> i + height)
                        .mapToObj(rows::get)
                        .collect(Collectors.joining("   ")))
                .toList();
    }
}
