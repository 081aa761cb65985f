package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.Program;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.session.spi.ProgramFiles;
import dev.tendigit.workshop.spi.RewritingReport;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands have in common that read a program, write another, and tell what they did. */
abstract class RewritingCommand extends Subcommand {
    @Mixin
    ProgramOptions options = new ProgramOptions();

    @Option(
            names = "--entry",
            paramLabel = "LABEL",
            description = "A label at which the user starts the program, or top. May be repeated.")
    List<String> entries = new ArrayList<>();

    @Option(names = "--json", description = "Prints the report as JSON.")
    boolean json;

    @Option(names = "--force", description = "Replaces a file even if something that exists only there is lost.")
    boolean force;

    @Parameters(index = "0", paramLabel = "IN", description = "A file, a bundled program, or - for standard input.")
    String in = "";

    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write, or - for standard output.")
    String out = "";

    abstract RewritingReport rewrite(Program program);

    /** Writes the program, and then the report. That goes to standard error if the program has standard output. */
    @Override
    final int run(Console console) {
        ProgramFiles files = options.files(console);
        files.storage().setForce(force);
        RewritingReport report = rewrite(ProgramOptions.load(in, files, console));
        files.write(out, report.listing()).forEach(console::note);
        report.notes().forEach(note -> console.note(in + ": " + note));
        for (String line : json ? List.of(Json.line(report.json())) : report.lines()) {
            if (out.equals("-")) {
                console.aside(line + "\n");
            } else {
                console.println(line);
            }
        }
        return Status.DONE;
    }
}
