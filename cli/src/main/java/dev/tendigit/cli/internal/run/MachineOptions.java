package dev.tendigit.cli.internal.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code run} and {@code repl} share: which machine, with what in it, and within which bounds. */
public final class MachineOptions {
    @Mixin
    public ProgramOptions file = new ProgramOptions();

    @Option(
            names = {"-p", "--program"},
            paramLabel = "PROGRAM",
            description = "A file, or the name of a bundled program.")
    public @Nullable String program;

    @Option(
            names = "--state",
            paramLabel = "FILE",
            description = "Keeps the whole machine in this file between commands.")
    public @Nullable String state;

    @Mixin
    public Bounds bounds = new Bounds();

    @Option(
            names = "--speed",
            paramLabel = "max|real",
            description = "real paces programs and pauses as the hardware would.")
    public Speed speed = Speed.MAX;

    @Option(
            names = "--break",
            paramLabel = "STEP",
            description = "Stops before this step, at a label such as \"LBL 2\", or \"if X < 0\". R/S goes on.")
    public List<String> breaks = new ArrayList<>();

    @Option(names = "--record", paramLabel = "FILE", description = "Writes what is keyed as a Gherkin feature.")
    public @Nullable String record;

    @Option(
            names = "--force",
            description = "Replaces a file or a keyed program even if something that exists only there is lost.")
    public boolean force;
}
