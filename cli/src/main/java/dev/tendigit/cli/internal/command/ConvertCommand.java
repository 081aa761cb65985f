package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.session.spi.ProgramFiles;

/** {@code tendigit convert}. */
final class ConvertCommand extends Subcommand {
    private final ProgramOptions options = new ProgramOptions(this);
    private final Option<String> format = text("-f, --format, --to FORMAT", ListCommand.FORMATS);
    private final Option<Boolean> force =
            flag("--force", "Replaces a file even if something that exists only there is lost.");
    private final Option<String> in =
            parameter(String.class, "IN", "A file, a bundled program, or - for standard input.");
    private final Option<String> out = parameter(String.class, "OUT", "The file to write, or - for standard output.");

    ConvertCommand() {
        super("Writes a program in another format.", """
                OUT's extension chooses the format: .29c and .65, .rpn (source), .txt (museum), .md, .csv, .keys,
                .html, .hp25 and .hp65 (panamatik), .dat (x11-calc), .card.

                Examples:
                  tendigit convert mastermind mastermind.dat
                  tendigit convert -m hp65 lander lander.html""");
    }

    @Override
    int run(Console console) {
        ProgramFiles files = options.files(console);
        files.storage().setForce(force.get());
        Listing listing = ProgramOptions.load(in.get(), files, console);
        Format.Writer writer = format.isGiven()
                ? Formats.writerNamed(format.get(), listing.model())
                : Formats.writerFor(out.get(), listing.model());
        files.write(out.get(), listing, writer).forEach(console::note);
        return Status.DONE;
    }
}
