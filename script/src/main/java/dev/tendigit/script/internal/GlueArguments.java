package dev.tendigit.script.internal;

import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.features.spi.glue.StepResult;
import dev.tendigit.formats.spi.json.Json;
import io.cucumber.core.gherkin.DataTableArgument;
import io.cucumber.core.gherkin.DocStringArgument;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What steps and hooks are given, as JSON in the shapes of Cucumber.js. */
public final class GlueArguments {
    private GlueArguments() {}

    /** A list that holds the step's table or doc string, if it has either. */
    public static String of(Step step) {
        if (step.getArgument() instanceof DataTableArgument table) {
            return Json.line(List.of(table.cells()));
        }
        return Json.line(step.getArgument() instanceof DocStringArgument text ? List.of(text.getContent()) : List.of());
    }

    public static String of(Glue.Progress progress) {
        Pickle scenario = progress.scenario();
        Map<String, Object> told = new LinkedHashMap<>();
        told.put(
                "gherkinDocument",
                Json.object("uri", progress.file(), "feature", Json.object("name", progress.feature())));
        told.put(
                "pickle",
                Json.object(
                        "name", scenario.getName(),
                        "uri", progress.file(),
                        "tags",
                                scenario.getTags().stream()
                                        .map(tag -> Json.object("name", tag))
                                        .toList(),
                        "steps",
                                scenario.getSteps().stream()
                                        .map(step -> Json.object("text", step.getText()))
                                        .toList()));
        if (progress.step() != null) {
            told.put("pickleStep", Json.object("text", progress.step().getText()));
        }
        StepResult result = progress.result();
        if (result != null) {
            String status = result.status().name();
            told.put(
                    "result",
                    result.reason().isEmpty()
                            ? Json.object("status", status)
                            : Json.object("status", status, "message", result.reason()));
        }
        return Json.line(told);
    }
}
