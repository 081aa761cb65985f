package dev.tendigit.cli.internal.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of {@code run}. */
public final class RunOptions {
    @Mixin
    MachineOptions machine = new MachineOptions();

    @Option(names = "--json", description = "Prints the whole machine as one JSON object for each line.")
    boolean json;

    @Option(
            names = "--batch",
            description = "Starts every line from the same initial machine, and goes on after a refused one.")
    boolean batch;

    @Option(names = "--trace", description = "Prints each executed step with the stack, to standard error.")
    boolean trace;

    @Option(
            names = "--profile",
            description = "Prints each step's count and share of the real time, to standard error.")
    boolean profile;

    @Parameters(
            paramLabel = "KEYS",
            description = "One line of keys. With none, each line of standard input is pressed.")
    List<String> keys = new ArrayList<>();

    public RunOptions() {}

    /** The options of a command line that is {@code run} and then only keys. */
    public RunOptions(String[] command) {
        keys.addAll(Arrays.asList(command).subList(1, command.length));
    }
}
