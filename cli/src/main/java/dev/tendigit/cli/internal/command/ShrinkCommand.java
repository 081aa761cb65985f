package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.core.Program;
import dev.tendigit.workshop.Keep;
import dev.tendigit.workshop.RewritingReport;
import dev.tendigit.workshop.Shrinking;
import dev.tendigit.workshop.shrink.ShrinkingReport;

/** {@code tendigit shrink}. */
final class ShrinkCommand extends RewritingCommand {
    private final Option<String> keep = text(
            "--keep LIST",
            "What stays the same at a stop: any of x,y,z,t,lastx,registers. By default, X, the registers, and what the program leaves in the stack unused.");

    ShrinkCommand() {
        super("Makes a program shorter, and proves that it does the same.", """
                By default every label is an entry. Naming the real ones saves more.

                Examples:
                  tendigit shrink long.29c short.29c --entry 0
                  tendigit shrink -m hp65 lander short.65 --keep x --json""");
    }

    @Override
    RewritingReport rewrite(Program program) {
        return new ShrinkingReport(
                keep.isGiven()
                        ? Shrinking.of(program, entries.get(), Keep.parse(keep.get()))
                        : Shrinking.of(program, entries.get()));
    }
}
