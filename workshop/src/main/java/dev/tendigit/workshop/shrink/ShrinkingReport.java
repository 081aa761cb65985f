package dev.tendigit.workshop.shrink;

import dev.tendigit.core.Program;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.workshop.Rewrite;
import dev.tendigit.workshop.RewritingReport;
import dev.tendigit.workshop.Shrinking;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What {@code shrink} prints. */
public record ShrinkingReport(Shrinking shrinking) implements RewritingReport {
    @Override
    public Program program() {
        return shrinking.program();
    }

    @Override
    public List<String> notes() {
        return shrinking.notes();
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add("Entries: " + String.join(" ", shrinking.entries()));
        for (Rewrite rewrite : shrinking.rewrites()) {
            lines.add("Step " + rewrite.step() + (rewrite.line() > 0 ? " (line " + rewrite.line() + ")" : "") + ", "
                    + rewrite.rule() + ", saves " + rewrite.saved());
            lines.add("  before  " + rewrite.before());
            lines.add("  after   " + (rewrite.after().isEmpty() ? "(nothing)" : rewrite.after()));
            lines.add("  why     " + rewrite.reason());
        }
        lines.add(
                shrinking.rewrites().isEmpty()
                        ? "Found nothing to save: " + shrinking.before() + " steps, as before"
                        : shrinking.before() + " steps before, " + shrinking.after() + " after");
        return lines;
    }

    @Override
    public Map<String, Object> json() {
        Map<String, Object> json = Json.object("before", shrinking.before(), "after", shrinking.after());
        json.put(
                "rewrites",
                shrinking.rewrites().stream().map(ShrinkingReport::json).toList());
        json.put("entries", shrinking.entries());
        json.put("notes", shrinking.notes());
        return json;
    }

    private static Map<String, Object> json(Rewrite rewrite) {
        Map<String, Object> json = Json.object("rule", rewrite.rule(), "step", rewrite.step());
        if (rewrite.line() > 0) {
            json.put("line", rewrite.line());
        }
        json.put("before", rewrite.before());
        json.put("after", rewrite.after());
        json.put("saved", rewrite.saved());
        json.put("reason", rewrite.reason());
        return json;
    }
}
