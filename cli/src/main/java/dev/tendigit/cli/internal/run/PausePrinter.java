package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.io.Console;
import java.util.function.Consumer;

/** Prints a PAUSE at once, in single quotes. */
public final class PausePrinter implements Consumer<String> {
    private final Console console;

    public PausePrinter(Console console) {
        this.console = console;
    }

    @Override
    public void accept(String shown) {
        console.println("'" + shown + "'");
        console.flush();
    }
}
