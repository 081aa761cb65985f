package dev.tendigit.script.internal;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.features.spi.glue.World;
import io.cucumber.tagexpressions.Expression;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.HostAccess.Export;
import org.jspecify.annotations.Nullable;

/** What {@code glue.js} has defined, and the scenario that it is working on. */
public final class GlueBridge {
    private final HostBridge host;
    private final List<Step> steps = new ArrayList<>();
    private final List<Hook> hooks = new ArrayList<>();
    private @Nullable World world;
    private @Nullable CalculatorBridge calculator;

    /** The place is a file and a line. The file alone is named from the user's folder. */
    public record Step(String place, String file, String pattern) {}

    public record Hook(String place, String file, Glue.HookKind kind, String name, Expression tags) {}

    public GlueBridge(HostBridge host) {
        this.host = host;
    }

    public List<Step> steps() {
        return steps;
    }

    public List<Hook> hooks() {
        return hooks;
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
    public void addStep(String place, String file, String pattern) {
        steps.add(new Step(place, file, pattern));
    }

    @Export
    public void addHook(String place, String file, String kind, String name, String tags) {
        try {
            hooks.add(new Hook(place, file, Glue.HookKind.valueOf(kind), name, TagExpressionParser.parse(tags)));
        } catch (TagExpressionException e) {
            throw new InputException(String.valueOf(e.getMessage()), e);
        }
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
