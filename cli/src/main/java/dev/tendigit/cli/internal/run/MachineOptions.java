package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.options.OptionGroup;
import java.util.List;

/** The options that {@code run} and {@code repl} share: which machine, with what in it, and within which bounds. */
public final class MachineOptions extends OptionGroup {
    public final ProgramOptions file = new ProgramOptions(this);
    public final Option<String> program = text("-p, --program PROGRAM", "A file, or the name of a bundled program.");
    public final Option<String> state = text("--state FILE", "Keeps the whole machine in this file between commands.");
    public final Bounds bounds = new Bounds(this);
    public final Option<Speed> speed = value(
                    Speed.class, "--speed max|real", "real paces programs and pauses as the hardware would.")
            .byDefault(Speed.MAX);
    public final Option<List<String>> breaks = texts(
            "--break STEP", "Stops before this step, at a label such as \"LBL 2\", or \"if X < 0\". R/S goes on.");
    public final Option<String> record = text("--record FILE", "Writes what is keyed as a Gherkin feature.");
    public final Option<Boolean> force =
            flag("--force", "Replaces a file or a keyed program even if something that exists only there is lost.");

    public MachineOptions(OptionGroup owner) {
        super(owner);
    }
}
