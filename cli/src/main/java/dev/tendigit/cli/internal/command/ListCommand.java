package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.formats.spi.loader.BundledPrograms;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.session.spi.ProgramFiles;
import dev.tendigit.workshop.chart.FlowChart;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code tendigit list}. */
final class ListCommand extends Subcommand {
    static final String FORMATS =
            "listing, source, museum, markdown, csv, keys, html, panamatik, x11-calc (HP-29C) or card (HP-65).";

    private final ProgramOptions options = new ProgramOptions(this);
    private final Option<Boolean> json = flag("--json", "Prints the steps as JSON.");
    private final Option<String> format = text("-f, --format, --to FORMAT", FORMATS + " mermaid draws the flow chart.")
            .byDefault("listing");
    private final Option<List<String>> files =
            parameters("[FILE]", "A file, a bundled program, or - for standard input.");

    ListCommand() {
        super("Prints a program, whatever form its file has; or with no file, the bundled programs.", """
                Examples:
                  tendigit list mastermind
                  tendigit list -m hp65 lander --format markdown""");
    }

    @Override
    int run(Console console) {
        if (files.get().size() > 1) {
            throw new InputException("list takes one file, and "
                    + InputException.quote(files.get().get(1)) + " is a second");
        }
        if (files.get().isEmpty()) {
            listBundled(console);
        } else {
            print(options.load(files.get().get(0), console), console);
        }
        return Status.DONE;
    }

    private void listBundled(Console console) {
        if (isGiven("--format")) {
            throw new InputException("--format needs a file or a bundled program; - is standard input");
        }
        List<Map<String, Object>> programs = new ArrayList<>();
        for (MachineModel model :
                options.model.isGiven() ? List.of(MachineModel.named(options.model.get())) : MachineModel.all()) {
            for (String name : BundledPrograms.names(model)) {
                Listing program = new ProgramFiles(Storage.NONE, ReadOptions.of(model))
                        .read(name)
                        .listing();
                programs.add(Json.object(
                        "name",
                        name,
                        "model",
                        model.id(),
                        "steps",
                        program.instructions().size(),
                        "title",
                        program.title()));
            }
        }
        (json.get() ? programs.stream().map(Json::line).toList() : Columns.aligned(programs)).forEach(console::println);
    }

    private void print(Listing listing, Console console) {
        if (json.get()) {
            console.println(Json.line(ReadingJson.ofListing(listing)));
        } else if (format.get().equalsIgnoreCase("mermaid")) {
            console.print(FlowChart.mermaid(listing));
        } else {
            Format.Writer writer = Formats.writerNamed(format.get(), listing.model());
            writer.warnings(listing).forEach(console::note);
            console.write(writer.write(listing.trimmed()));
        }
    }
}
