package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.workshop.check.CheckReport;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Finds mistakes in programs without running them.", footer = """

        Mistakes give exit status 1. Notes, on what real programs also do on purpose, do not.

        Examples:
          tendigit check blackbox *.rpn
          tendigit check --json pasted.txt""")
final class CheckCommand extends Subcommand {
    @Mixin
    ProgramOptions options = new ProgramOptions();

    @Option(names = "--json", description = "Prints the findings as JSON, an object for each file.")
    boolean json;

    @Parameters(paramLabel = "FILE", description = "Files, bundled programs, or - for standard input.")
    List<String> files = new ArrayList<>();

    @Override
    int run(Console console) {
        if (files.isEmpty()) {
            throw new InputException("missing required parameter: 'FILE'; see tendigit check --help");
        }
        int status = Status.DONE;
        for (String file : files) {
            try {
                status = Status.worse(status, check(file, console));
            } catch (InputException refusal) {
                status = console.refuse(refusal);
            }
        }
        return status;
    }

    private int check(String file, Console console) {
        Listing listing = options.load(file, console);
        CheckReport report = new CheckReport(file, listing);
        if (json) {
            console.println(Json.line(report.json()));
        } else {
            report.findings().forEach(console::println);
            console.println((files.size() > 1 ? file + ": " : "") + report.summary());
        }
        return report.hasMistakes() ? Status.FAILED : Status.DONE;
    }
}
