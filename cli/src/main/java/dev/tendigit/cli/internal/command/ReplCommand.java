package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.repl.Repl;
import dev.tendigit.cli.internal.run.MachineOptions;

/** {@code tendigit repl}. */
final class ReplCommand extends Subcommand {
    private final MachineOptions options = new MachineOptions(this);

    ReplCommand() {
        super("A calculator to sit at, with a debugger. :help lists its commands.", """
                Examples:
                  tendigit repl -p lander --speed real
                  tendigit repl -m hp65 --state desk.json""");
    }

    @Override
    int run(Console console) {
        return Repl.run(console, options);
    }
}
