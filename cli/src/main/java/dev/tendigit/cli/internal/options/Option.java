package dev.tendigit.cli.internal.options;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;

/** An option or a positional parameter, with the value that the command line gave it. */
public final class Option<T> {
    private final ArgSpec spec;
    private @Nullable T fallback;

    Option(ArgSpec spec) {
        this.spec = spec;
    }

    /** Sets the value that it has if it is not given. */
    public Option<T> byDefault(T value) {
        fallback = value;
        return this;
    }

    public boolean isGiven() {
        return spec.getValue() != null;
    }

    /** The value of one that is required, is given, or has a default. */
    public T get() {
        return requireNonNull(orNull());
    }

    public @Nullable T orNull() {
        T value = spec.getValue();
        return value == null ? fallback : value;
    }
}
