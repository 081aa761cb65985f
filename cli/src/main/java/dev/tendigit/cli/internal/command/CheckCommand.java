package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.workshop.Review;
import dev.tendigit.workshop.spi.ReviewReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Finds mistakes in a program without running it.", footer = """

        Mistakes give exit status 1. Notes, on what real programs also do on purpose, do not.

        Examples:
          tendigit check blackbox
          tendigit check --json pasted.txt""")
final class CheckCommand extends Subcommand {
    @Mixin
    ProgramOptions options = new ProgramOptions();

    @Option(names = "--json", description = "Prints the findings as JSON.")
    boolean json;

    @Parameters(paramLabel = "FILE", description = "A file, a bundled program, or - for standard input.")
    String file = "";

    @Override
    int run(Console console) {
        Listing listing = options.load(file, console);
        Review review = Review.of(listing);
        ReviewReport report = new ReviewReport(file, listing.model(), review);
        if (json) {
            console.println(Json.line(report.json()));
        } else {
            report.lines().forEach(console::println);
        }
        return review.hasMistakes() ? Status.FAILED : Status.DONE;
    }
}
