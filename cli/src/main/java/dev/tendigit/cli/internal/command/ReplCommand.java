package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.repl.Repl;
import dev.tendigit.cli.internal.run.MachineOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "A calculator to sit at, with a debugger. :help lists its commands.", footer = """

        Examples:
          tendigit repl -p lander --speed real
          tendigit repl -m hp65 --state desk.json""")
final class ReplCommand extends Subcommand {
    @Mixin
    MachineOptions options = new MachineOptions();

    @Override
    int run(Console console) {
        return Repl.run(console, options);
    }
}
