package dev.tendigit.workshop.check;

import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.workshop.Finding;
import dev.tendigit.workshop.Review;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/** A program's findings as {@code check} prints them. */
public final class CheckReport {
    private final String file;
    private final Listing program;
    private final Review review;

    public CheckReport(String file, Program program) {
        this.file = file;
        this.program = Listing.of(program);
        review = Review.of(program);
    }

    public boolean hasMistakes() {
        return review.hasMistakes();
    }

    public List<String> lines() {
        return Stream.concat(findings().stream(), Stream.of(summary())).toList();
    }

    /** A step that no file has, since it was keyed in, goes by its number. */
    public List<String> findings() {
        return review.findings().stream()
                .map(finding -> (finding.line() > 0
                                ? file + ":" + finding.line()
                                : finding.step() > 0 ? file + ": step " + finding.step() : file)
                        + ": " + (finding.mistake() ? "" : "note: ") + finding.message())
                .toList();
    }

    public String summary() {
        Model model = program.model();
        return model.name() + ": " + review.steps() + " steps of " + model.capacity() + "; labels "
                + all(review.labels(), program.names().spoken().labels(), label -> label) + "; registers "
                + all(review.registers(), program.names().spoken().registers(), this::spell);
    }

    public Map<String, Object> json() {
        Map<String, Object> json =
                Json.object("file", file, "model", program.model().id());
        json.put("findings", review.findings().stream().map(CheckReport::json).toList());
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

    /** By its letter if it has one. */
    private String spell(int register) {
        String operand = program.model().operandOf(register);
        return operand != null && Character.isLetter(operand.charAt(0)) ? operand : Integer.toString(register);
    }

    /** Each place under every name that it has. */
    private static <T> String all(List<T> used, Map<String, T> names, Function<T, String> spelling) {
        StringJoiner all = new StringJoiner(" ").setEmptyValue("none");
        for (T place : used) {
            if (!names.containsValue(place)) {
                all.add(spelling.apply(place));
            }
            names.forEach((name, named) -> {
                if (named.equals(place)) {
                    all.add(name + "=" + spelling.apply(place));
                }
            });
        }
        return all.toString();
    }
}
