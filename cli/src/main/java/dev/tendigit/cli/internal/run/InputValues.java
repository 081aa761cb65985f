package dev.tendigit.cli.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.core.InputException;
import dev.tendigit.session.spi.files.Spool;
import dev.tendigit.workshop.sweep.Values;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines of standard input as values, as they arrive. Blank lines and comments are passed over. */
final class InputValues implements Values {
    private final Console console;

    /** Keeps the lines for a name that goes through them more than once. */
    private final @Nullable Spool spool;

    private boolean ended;

    InputValues(Console console, @Nullable Spool spool) {
        this.console = console;
        this.spool = spool;
    }

    @Override
    public Iterator<String> iterator() {
        Supplier<@Nullable String> lines = ended && spool != null ? replay(spool) : this::read;
        return Stream.generate(lines).takeWhile(Objects::nonNull).iterator();
    }

    private @Nullable String read() {
        for (String line; (line = console.readLine()) != null; ) {
            String value = line.strip();
            if (!value.isEmpty() && !value.startsWith("#")) {
                if (spool != null) {
                    spool.append(value + "\n");
                }
                return value;
            }
        }
        ended = true;
        return null;
    }

    private static Supplier<@Nullable String> replay(Spool spool) {
        try {
            Iterator<String> lines = new BufferedReader(new InputStreamReader(spool.from(0), UTF_8))
                    .lines()
                    .iterator();
            return () -> lines.hasNext() ? lines.next() : null;
        } catch (IOException e) {
            throw new InputException("the temporary folder could not hold the values of standard input", e);
        }
    }

    @Override
    public boolean mayWait() {
        return !ended && !console.hasInput();
    }
}
