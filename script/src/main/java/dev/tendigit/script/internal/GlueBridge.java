package dev.tendigit.script.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.glue.World;
import dev.tendigit.formats.spi.json.Json;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.HostAccess.Export;
import org.jspecify.annotations.Nullable;

/** What {@code glue.js} has defined, and the scenario that it is working on. Files are known by their numbers. */
public final class GlueBridge {
    private final HostBridge host;
    private final Expressions expressions = new Expressions();
    private final List<Step> steps = new ArrayList<>();
    private final List<Hook> hooks = new ArrayList<>();
    private int file = -1;
    private @Nullable World world;
    private @Nullable CalculatorBridge calculator;

    /** A step with no expression has a regular one, which only JavaScript can match. */
    public record Step(
            int index,
            String place,
            int file,
            String pattern,
            @Nullable Expression expression) {}

    public record Hook(int index, String place, int file, boolean before, String tags) {}

    public GlueBridge(HostBridge host) {
        this.host = host;
    }

    public List<Step> steps() {
        return steps;
    }

    public List<Hook> hooks() {
        return hooks;
    }

    /** This file is about to be loaded; -1 once all are. */
    public void loading(int file) {
        this.file = file;
    }

    /** Tells whether this is another scenario than the last. */
    public boolean enter(World scenario) {
        boolean another = !scenario.equals(world);
        world = scenario;
        calculator = another ? null : calculator;
        if (calculator != null) {
            scenario.lastOutcome().ifPresent(calculator::recall);
        }
        return another;
    }

    @Export
    public boolean isLoading() {
        return file >= 0;
    }

    @Export
    public int file() {
        return file;
    }

    @Export
    public void parameterType(String name, String pattern) {
        expressions.define(name, pattern);
    }

    @Export
    public void step(int index, String place, int file, String pattern, boolean isExpression) {
        steps.add(new Step(index, place, file, pattern, isExpression ? expressions.compile(pattern, place) : null));
    }

    @Export
    public void hook(int index, String place, int file, boolean before, String tags) {
        try {
            TagExpressionParser.parse(tags);
        } catch (TagExpressionException e) {
            throw new InputException(String.valueOf(e.getMessage()), e);
        }
        hooks.add(new Hook(index, place, file, before, tags));
    }

    @Export
    public String match(int index, String words) {
        return Json.line(Expressions.arguments(requireNonNull(steps.get(index).expression()), words));
    }

    @Export
    public CalculatorBridge calculator() {
        World scenario = requireNonNull(world);
        if (calculator == null || !calculator.session().equals(scenario.session())) {
            calculator = host.bridge(scenario.session());
            calculator.lendTo(scenario);
        }
        return calculator;
    }

    @Export
    public void adopt(CalculatorBridge made) {
        requireNonNull(world).adopt(made.session());
        made.lendTo(world);
        calculator = made;
    }
}
