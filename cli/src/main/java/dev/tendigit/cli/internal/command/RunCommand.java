package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.run.KeyRun;
import dev.tendigit.cli.internal.run.RunOptions;

/** {@code tendigit run}. */
final class RunCommand extends Subcommand {
    private final RunOptions options = new RunOptions(this);

    RunCommand() {
        super("Presses keys, and prints the display after each line.", """
                Examples:
                  tendigit run "FIX 4 2 sqrt"
                  tendigit run -m hp65 4 A
                  tendigit run -p primes 360 GSB 0
                  tendigit run --for a=0..360:15 --plot "{a} sin"
                  echo "1 STO + 0 RCL 0" | tendigit run --state counter.json""");
    }

    @Override
    boolean takesAnyWord() {
        return true;
    }

    @Override
    int run(Console console) {
        return KeyRun.run(console, options);
    }
}
