package dev.tendigit.workshop.spi;

import dev.tendigit.core.Model;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.workshop.Finding;
import dev.tendigit.workshop.Review;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A review as {@code check} prints it. */
public record ReviewReport(String file, Listing program, Review review) {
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
        Model model = program.model();
        return model.name() + ": " + review.steps() + " steps of " + model.capacity() + "; labels "
                + all(review.labels(), program.names().spoken()::ofLabel) + "; registers "
                + all(review.registers(), program.names().spoken()::ofRegister);
    }

    public Map<String, Object> json() {
        Map<String, Object> json =
                Json.object("file", file, "model", program.model().id());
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

    private static <T> String all(List<T> used, Function<T, @Nullable String> names) {
        return used.isEmpty()
                ? "none"
                : used.stream()
                        .map(own -> (names.apply(own) == null ? "" : names.apply(own) + "=") + own)
                        .collect(Collectors.joining(" "));
    }
}
