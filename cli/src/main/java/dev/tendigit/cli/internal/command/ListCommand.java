package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.workshop.chart.FlowChart;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Prints a program, whatever form its file has.", footer = """

        Examples:
          tendigit list mastermind
          tendigit list -m hp65 lander --format markdown""")
final class ListCommand extends Subcommand {
    static final String FORMATS =
            "listing, source, museum, markdown, csv, keys, html, panamatik, x11-calc (HP-29C) or card (HP-65).";

    @Mixin
    ProgramOptions options = new ProgramOptions();

    @Option(names = "--json", description = "Prints the steps as JSON.")
    boolean json;

    @Option(
            names = {"-f", "--format", "--to"},
            paramLabel = "FORMAT",
            description = FORMATS + " mermaid draws the flow chart.")
    String format = "listing";

    @Parameters(paramLabel = "FILE", description = "A file, a bundled program, or - for standard input.")
    String file = "";

    @Override
    int run(Console console) {
        Listing listing = options.load(file, console);
        if (json) {
            console.println(Json.line(ReadingJson.ofListing(listing)));
        } else if (format.equalsIgnoreCase("mermaid")) {
            console.print(FlowChart.mermaid(listing));
        } else {
            Format.Writer writer = Formats.writerNamed(format, listing.model());
            writer.warnings(listing).forEach(console::note);
            console.write(writer.write(listing.trimmed()));
        }
        return Status.DONE;
    }
}
