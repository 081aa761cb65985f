package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.workshop.sweep.Values;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;

/** Every line of standard input, once, as it arrives. */
record InputLines(Console console) implements Values {
    @Override
    public Iterator<String> iterator() {
        return Stream.generate(console::readLine)
                .takeWhile(Objects::nonNull)
                .map(Objects::requireNonNull)
                .iterator();
    }

    @Override
    public boolean mayWait() {
        return !console.hasInput();
    }
}
