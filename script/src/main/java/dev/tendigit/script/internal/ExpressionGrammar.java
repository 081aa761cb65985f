package dev.tendigit.script.internal;

import dev.tendigit.core.InputException;
import dev.tendigit.formats.spi.json.Json;
import io.cucumber.cucumberexpressions.CucumberExpressionException;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterType;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import io.cucumber.cucumberexpressions.Transformer;
import java.util.List;
import java.util.Locale;
import org.graalvm.polyglot.HostAccess.Export;

/** The grammar of Cucumber expressions, for {@code step-patterns.js}. The parameter types stay in JavaScript. */
public final class ExpressionGrammar {
    /** A noncharacter, which no step has. */
    private static final String SLOT = "\uFDD0";

    private final ExpressionFactory factory;

    ExpressionGrammar() {
        ParameterTypeRegistry types = new ParameterTypeRegistry(Locale.ENGLISH);
        Transformer<String> unused = text -> text;
        types.defineParameterType(new ParameterType<>("slot", SLOT, String.class, unused));
        factory = new ExpressionFactory(types);
    }

    /** The regular expression for an expression whose parameters are all {@code {slot}}, cut at each of them. */
    @Export
    public String piecesAroundSlots(String expression) {
        try {
            // The blanks keep the factory from taking ^…$ or /…/ for a regular expression.
            String padded =
                    factory.createExpression(" " + expression + " ").getRegexp().pattern();
            return Json.line(List.of(padded.substring(2, padded.length() - 2).split("\\(" + SLOT + "\\)", -1)));
        } catch (CucumberExpressionException e) {
            // The message quotes the expression and points into it, and then has a line on the cause.
            List<String> lines = String.valueOf(e.getMessage()).lines().toList();
            throw new InputException(lines.get(lines.size() > 4 ? 4 : 0), e);
        }
    }
}
