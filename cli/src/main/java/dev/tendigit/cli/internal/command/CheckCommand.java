package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.workshop.check.CheckReport;
import java.util.List;

/** {@code tendigit check}. */
final class CheckCommand extends Subcommand {
    private final ProgramOptions options = new ProgramOptions(this);
    private final Option<Boolean> json = flag("--json", "Prints the findings as JSON, an object for each file.");
    private final Option<List<String>> files =
            parameters("FILE...", "Files, bundled programs, or - for standard input.");

    CheckCommand() {
        super("Finds mistakes in programs without running them.", """
                Mistakes give exit status 1. Notes, on what real programs also do on purpose, do not.

                Examples:
                  tendigit check blackbox *.rpn
                  tendigit check --json pasted.txt""");
    }

    @Override
    int run(Console console) {
        if (files.get().isEmpty()) {
            throw new InputException("missing required parameter: 'FILE'; see tendigit check --help");
        }
        int status = Status.DONE;
        for (String file : files.get()) {
            try {
                status = Status.worse(status, check(file, console));
            } catch (InputException refusal) {
                status = console.refuse(refusal);
            }
        }
        return status;
    }

    private int check(String file, Console console) {
        Listing listing = options.files(console).read(file).listing();
        CheckReport report = new CheckReport(file, listing);
        List<String> findings = report.findings();
        // A source's warning is both a note and a finding, and is told once.
        listing.notes().stream()
                .filter(note -> !findings.contains(note.toString()))
                .forEach(console::note);
        if (json.get()) {
            console.println(Json.line(report.json()));
        } else {
            findings.forEach(console::println);
            console.println((files.get().size() > 1 ? file + ": " : "") + report.summary());
        }
        return report.hasMistakes() ? Status.FAILED : Status.DONE;
    }
}
