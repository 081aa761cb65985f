package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.spi.check.Review;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.json.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
        if (json) {
            List<Map<String, Object>> findings = review.findings().stream()
                    .map(finding -> Json.object(
                            "line",
                            finding.line(),
                            "step",
                            finding.step(),
                            "severity",
                            finding.mistake() ? "error" : "note",
                            "message",
                            finding.message()))
                    .toList();
            console.println(Json.line(Json.object(
                    "file",
                    file,
                    "model",
                    listing.model().id(),
                    "findings",
                    findings,
                    "steps",
                    review.steps(),
                    "labels",
                    review.labels(),
                    "registers",
                    review.registers())));
        } else {
            review.findings()
                    .forEach(finding -> console.println(file + ":" + finding.line() + ": "
                            + (finding.mistake() ? "" : "note: ") + finding.message()));
            console.println(listing.model().name() + ": " + review.steps() + " steps of "
                    + listing.model().capacity() + "; labels " + all(review.labels()) + "; registers "
                    + all(review.registers()));
        }
        return review.hasMistakes() ? Status.FAILED : Status.DONE;
    }

    private static String all(List<?> used) {
        return used.isEmpty() ? "none" : used.stream().map(Object::toString).collect(Collectors.joining(" "));
    }
}
