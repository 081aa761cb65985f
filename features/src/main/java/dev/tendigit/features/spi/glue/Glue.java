package dev.tendigit.features.spi.glue;

import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.tagexpressions.Expression;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A user's own steps and hooks. One that fails throws an {@link AssertionError}, worded for the user. */
public interface Glue extends AutoCloseable {
    /** No steps and no hooks. */
    Glue NONE = new Glue() {};

    /** The definitions that match a step's text. There should be one at most. */
    default List<Definition> find(String text) {
        return List.of();
    }

    /** The hooks, in the order of their definition. */
    default List<Hook> hooks() {
        return List.of();
    }

    /** The patterns of all the steps, each with its place. */
    default List<String> phrases() {
        return List.of();
    }

    @Override
    default void close() {}

    /**
     * A definition of a step.
     *
     * @param place its file and line
     */
    record Definition(String place, BiFunction<World, Step, StepStatus> body) {}

    /**
     * A hook, for the scenarios whose tags match.
     *
     * @param name the user's name for it, or the empty string
     */
    record Hook(
            HookKind kind, String name, String place, Expression tags, BiFunction<World, Progress, StepStatus> body) {
        /** Such as {@code Before (log in)}. */
        public String title() {
            return kind.keyword + (name.isEmpty() ? "" : " (" + name + ")");
        }
    }

    /** When a hook runs. */
    enum HookKind {
        BEFORE_ALL("BeforeAll"),
        BEFORE("Before"),
        BEFORE_STEP("BeforeStep"),
        AFTER_STEP("AfterStep"),
        AFTER("After"),
        AFTER_ALL("AfterAll");

        private final String keyword;

        HookKind(String keyword) {
            this.keyword = keyword;
        }

        public boolean isAfter() {
            return compareTo(AFTER_STEP) >= 0;
        }
    }

    /**
     * What a hook is told.
     *
     * @param file the feature's file, as the user named it
     * @param step the one that a step hook is for
     * @param result that of the step or of the scenario so far, for a hook that comes after it
     */
    record Progress(
            String file,
            String feature,
            Pickle scenario,
            @Nullable Step step,
            @Nullable StepResult result) {}
}
