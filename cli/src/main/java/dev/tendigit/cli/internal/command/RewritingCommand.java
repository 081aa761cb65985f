package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.session.spi.ProgramFiles;
import dev.tendigit.workshop.RewritingReport;
import java.util.List;

/** What the commands have in common that read a program, write another, and tell what they did. */
abstract class RewritingCommand extends Subcommand {
    final ProgramOptions options = new ProgramOptions(this);
    final Option<List<String>> entries =
            texts("--entry LABEL", "A label at which the user starts the program, or top. May be repeated.");
    final Option<Boolean> json = flag("--json", "Prints the report as JSON.");
    final Option<Boolean> force = flag("--force", "Replaces a file even if something that exists only there is lost.");
    final Option<String> in = parameter(String.class, "IN", "A file, a bundled program, or - for standard input.");
    final Option<String> out = parameter(String.class, "OUT", "The file to write, or - for standard output.");

    RewritingCommand(String summary, String notes) {
        super(summary, notes);
    }

    abstract RewritingReport rewrite(Program program);

    /** Writes the program, and then the report. That goes to standard error if the program has standard output. */
    @Override
    final int run(Console console) {
        ProgramFiles files = options.files(console);
        files.storage().setForce(force.get());
        RewritingReport report = rewrite(ProgramOptions.load(in.get(), files, console));
        files.write(out.get(), Listing.of(report.program())).forEach(console::note);
        report.notes().forEach(note -> console.note(in.get() + ": " + note));
        for (String line : json.get() ? List.of(Json.line(report.json())) : report.lines()) {
            if (out.get().equals("-")) {
                console.printError(line + "\n");
            } else {
                console.println(line);
            }
        }
        return Status.DONE;
    }
}
