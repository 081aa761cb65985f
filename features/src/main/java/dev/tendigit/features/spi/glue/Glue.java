package dev.tendigit.features.spi.glue;

import java.util.List;
import java.util.function.BiConsumer;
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
     * A step whose words have been matched.
     *
     * @param place its file and line
     * @param body takes the step's doc string, or the rows of its table, if it has either
     */
    record Definition(String place, BiConsumer<World, @Nullable Object> body) {}

    /**
     * What is done before or after each scenario whose tags match.
     *
     * @param tags an expression, or the empty string for all
     */
    record Hook(String place, boolean before, String tags, BiConsumer<World, Scenario> body) {}

    /** What a hook is told. */
    record Scenario(String name, List<String> tags, boolean failed) {}
}
