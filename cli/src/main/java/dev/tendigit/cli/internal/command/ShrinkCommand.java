package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.workshop.Keep;
import dev.tendigit.workshop.Shrinking;
import dev.tendigit.workshop.spi.ShrinkingReport;
import java.util.Set;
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
            description = "What stays the same at a stop: any of x,y,z,t,lastx,registers. By default, x,registers.")
    String keep = "x,registers";

    @Override
    int run(Console console) {
        Set<Keep> kept = Keep.parse(keep);
        return finish(console, new ShrinkingReport(Shrinking.of(options.load(in, console), entries, kept)));
    }
}
