package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.workshop.chart.FlowChart;

/** {@code tendigit list}. */
final class ListCommand extends Subcommand {
    static final String FORMATS =
            "listing, source, museum, markdown, csv, keys, html, panamatik, x11-calc (HP-29C) or card (HP-65).";

    private final ProgramOptions options = new ProgramOptions(this);
    private final Option<Boolean> json = flag("--json", "Prints the steps as JSON.");
    private final Option<String> format = text("-f, --format, --to FORMAT", FORMATS + " mermaid draws the flow chart.")
            .byDefault("listing");
    private final Option<String> file =
            parameter(String.class, "FILE", "A file, a bundled program, or - for standard input.");

    ListCommand() {
        super("Prints a program, whatever form its file has.", """
                Examples:
                  tendigit list mastermind
                  tendigit list -m hp65 lander --format markdown""");
    }

    @Override
    int run(Console console) {
        Listing listing = options.load(file.get(), console);
        if (json.get()) {
            console.println(Json.line(ReadingJson.ofListing(listing)));
        } else if (format.get().equalsIgnoreCase("mermaid")) {
            console.print(FlowChart.mermaid(listing));
        } else {
            Format.Writer writer = Formats.writerNamed(format.get(), listing.model());
            writer.warnings(listing).forEach(console::note);
            console.write(writer.write(listing.trimmed()));
        }
        return Status.DONE;
    }
}
