package dev.tendigit.formats.internal.rows;

import dev.tendigit.formats.internal.rows.Row.Evidence;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds keycodes that stand beside only some names, or in brackets, or after a comment's mark, so that they are checked too. */
final class SideCodes {
    /** "/ 24 05", "// 32 25 11", "[41]" or "(41)". */
    private static final Pattern CODES = Pattern.compile(
            "(?:[-–/=;#]++\\s*+)?([\\[(]?)(\\d\\d(?: [.\\d]\\d){0,3})(?:[])](?!\\S)|(?=$|\\s\\s|\\t| [;#]))");

    private SideCodes() {}

    /** The run with such keycodes in its rows. A lone number is a comment, unless most of its kind agree with their names. */
    static RowRun attach(RowRun run, Words words) {
        if (run.layout().isCoded()) {
            return run;
        }
        List<Row> rows = run.rows();
        Map<Row, Row> coded = new HashMap<>();
        Set<Row> unmistakable = new HashSet<>();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            int end = Math.min(
                    words.lineEnd(row.end() - 1),
                    i + 1 < rows.size() ? rows.get(i + 1).from() : words.size());
            OperationName name =
                    row.evidence() == Evidence.DAMAGED ? null : words.lexicon().name(row.keys());
            Matcher found = CODES.matcher(words.written(row.end(), end));
            if (name != null && found.lookingAt()) {
                String codes = found.group(2);
                Evidence evidence = name.keycodes().contains(codes) ? Evidence.AGREED : Evidence.DISAGREED;
                int after = Math.min(
                        end, row.end() + found.group().replace(";", "; ").split("\\s+", -1).length);
                coded.put(row, new Row(row.from(), after, row.stepNumber(), codes, row.keys(), evidence));
                if (codes.length() > 2
                        || (found.group(1).equals("[") && words.lexicon().isStep(codes))) {
                    unmistakable.add(row);
                }
            }
        }
        long agreeing = coded.values().stream()
                .filter(row -> row.evidence() == Evidence.AGREED)
                .count();
        if (coded.values().stream().noneMatch(Row::isProven) || 2 * agreeing < coded.size()) {
            coded.keySet().retainAll(unmistakable);
        }
        return run.with(rows.stream().map(row -> coded.getOrDefault(row, row)).toList());
    }
}
