package dev.tendigit.cli.internal.command;

import dev.tendigit.core.Program;
import dev.tendigit.workshop.Keep;
import dev.tendigit.workshop.Shrinking;
import dev.tendigit.workshop.spi.RewritingReport;
import dev.tendigit.workshop.spi.ShrinkingReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Makes a program shorter, and proves that it does the same.", footer = """

        By default every label is an entry. Naming the real ones saves more.

        Examples:
          tendigit shrink long.29c short.29c --entry 0
          tendigit shrink -m hp65 lander short.65 --keep x --json""")
final class ShrinkCommand extends RewritingCommand {
    @Option(
            names = "--keep",
            paramLabel = "LIST",
            description =
                    "What stays the same at a stop: any of x,y,z,t,lastx,registers. By default, X, the registers, and what the program leaves in the stack unused.")
    @Nullable
    String keep;

    @Override
    RewritingReport rewrite(Program program) {
        return new ShrinkingReport(
                keep == null ? Shrinking.of(program, entries) : Shrinking.of(program, entries, Keep.parse(keep)));
    }
}
