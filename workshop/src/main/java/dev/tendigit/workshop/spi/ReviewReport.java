package dev.tendigit.workshop.spi;

import dev.tendigit.core.Model;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.workshop.Finding;
import dev.tendigit.workshop.Review;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A review as {@code check} prints it. */
public record ReviewReport(String file, Model model, Review review) {
    public List<String> lines() {
        return Stream.concat(findings().stream(), Stream.of(summary())).toList();
    }

    /** A step that no file has, since it was keyed in, goes by its number. */
    public List<String> findings() {
        return review.findings().stream()
                .map(finding -> (finding.line() > 0 ? file + ":" + finding.line() : file + ": step " + finding.step())
                        + ": " + (finding.mistake() ? "" : "note: ") + finding.message())
                .toList();
    }

    public String summary() {
        return model.name() + ": " + review.steps() + " steps of " + model.capacity() + "; labels "
                + all(review.labels()) + "; registers " + all(review.registers());
    }

    public Map<String, Object> json() {
        Map<String, Object> json = Json.object("file", file, "model", model.id());
        json.put("findings", review.findings().stream().map(ReviewReport::json).toList());
        json.put("steps", review.steps());
        json.put("labels", review.labels());
        json.put("registers", review.registers());
        return json;
    }

    private static Map<String, Object> json(Finding finding) {
        Map<String, Object> json = Json.object("line", finding.line(), "step", finding.step());
        json.put("severity", finding.mistake() ? "error" : "note");
        json.put("message", finding.message());
        return json;
    }

    private static String all(List<?> used) {
        return used.isEmpty() ? "none" : used.stream().map(Object::toString).collect(Collectors.joining(" "));
    }
}
