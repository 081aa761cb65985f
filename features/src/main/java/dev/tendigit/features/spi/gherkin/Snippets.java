package dev.tendigit.features.spi.gherkin;

import dev.tendigit.formats.spi.json.Json;
import io.cucumber.plugin.event.DocStringArgument;
import io.cucumber.plugin.event.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The glue that would define an unknown step. */
final class Snippets {
    private static final Pattern PIECE = Pattern.compile(
            "(\"[^\"]*\")|(?<![\\w.-])(-?\\d+|(-?\\d*\\.?\\d+(?:[eE][-+]?\\d+)?))(?!\\w|\\.\\d)|[\\\\({/]");

    private Snippets() {}

    /** The keyword is Given, When or Then. */
    static String of(Step step, String keyword) {
        List<String> types = new ArrayList<>();
        List<String> parameters = new ArrayList<>();
        String pattern = PIECE.matcher(step.getText()).replaceAll(piece -> {
            if (piece.group(1) == null && piece.group(2) == null) {
                return Matcher.quoteReplacement("\\" + piece.group());
            }
            String type = piece.group(1) != null ? "string" : piece.group(3) != null ? "float" : "int";
            types.add(type);
            int nth = Collections.frequency(types, type);
            parameters.add(nth == 1 ? type : type + nth);
            return "{" + type + "}";
        });
        if (step.getArgument() != null) {
            parameters.add(step.getArgument() instanceof DocStringArgument ? "docString" : "table");
        }
        return keyword + "(" + Json.line(pattern) + ", function (" + String.join(", ", parameters)
                + ") {\n  return \"pending\";\n});";
    }
}
