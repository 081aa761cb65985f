package dev.tendigit.workshop.compare;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.ReadingJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A verdict as {@code compare} prints it, for programs of these names. */
public record VerdictReport(String nameA, String nameB, Verdict verdict) {
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        long differences = verdict.differences();
        lines.add(verdict.cases()
                + (verdict.cases() == 1 ? " case, " : " cases, ")
                + (differences == 0 ? "no" : differences)
                + (differences == 1 ? " difference" : " differences")
                + (verdict.errors() == 0 ? "" : "; both give an error in " + verdict.errors())
                + (verdict.stopped() == 0 ? "" : "; a bound stopped " + verdict.stopped()));
        verdict.inconclusive().ifPresent(lines::add);
        verdict.first().ifPresent(first -> {
            StringBuilder values = new StringBuilder();
            first.values()
                    .forEach((name, value) ->
                            values.append(" ").append(name).append("=").append(value));
            lines.add("first difference:" + values);
            first.details().forEach(detail -> lines.add("  " + detail));
        });
        lines.add(mean("A", nameA, verdict.a()));
        lines.add(mean("B", nameB, verdict.b()));
        return lines;
    }

    private String mean(String side, String name, Verdict.Mean mean) {
        return String.format(
                Locale.ROOT,
                "%s  %s  mean %.1f steps, %.2f s on the real machine",
                side,
                Digits.filled(name, Math.max(nameA.length(), nameB.length())),
                mean.steps(),
                mean.seconds());
    }

    public Map<String, Object> json() {
        return Json.object(
                "cases",
                verdict.cases(),
                "differences",
                verdict.differences(),
                "errors",
                verdict.errors(),
                "first",
                verdict.first()
                        .map(first -> Json.object("for", first.values(), "a", json(first.a()), "b", json(first.b()))));
    }

    private static Map<String, Object> json(Difference.Ending ending) {
        return ReadingJson.ofLine(ending.calculator(), ending.outcome());
    }
}
