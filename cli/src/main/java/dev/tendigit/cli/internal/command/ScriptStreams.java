package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.script.spi.host.Streams;
import org.jspecify.annotations.Nullable;

/** The console, as JavaScript has it. */
record ScriptStreams(Console console) implements Streams {
    @Override
    public void print(String line) {
        console.printVerbatim(line + "\n");
    }

    @Override
    public void printError(String line) {
        console.printErrorVerbatim(line + "\n");
    }

    @Override
    public void note(String message) {
        console.note(message);
    }

    @Override
    public @Nullable String readLine() {
        return console.readLine();
    }
}
