package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.session.spi.ProgramFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Writes a program in another format.", footer = """

        OUT's extension chooses the format: .29c and .65, .rpn (source), .txt (museum), .md, .csv, .keys,
        .html, .hp25 and .hp65 (panamatik), .dat (x11-calc), .card.

        Examples:
          tendigit convert mastermind mastermind.dat
          tendigit convert -m hp65 lander lander.html""")
final class ConvertCommand extends Subcommand {
    @Mixin
    ProgramOptions options = new ProgramOptions();

    @Option(
            names = {"-f", "--format", "--to"},
            paramLabel = "FORMAT",
            description = ListCommand.FORMATS)
    @Nullable
    String format;

    @Option(names = "--force", description = "Replaces a file even if something that exists only there is lost.")
    boolean force;

    @Parameters(index = "0", paramLabel = "IN", description = "A file, a bundled program, or - for standard input.")
    String in = "";

    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write, or - for standard output.")
    String out = "";

    @Override
    int run(Console console) {
        ProgramFiles files = options.files(console);
        files.storage().setForce(force);
        Listing listing = ProgramOptions.load(in, files, console);
        Format.Writer writer =
                format == null ? Formats.writerFor(out, listing.model()) : Formats.writerNamed(format, listing.model());
        files.write(out, listing, writer).forEach(console::note);
        return Status.DONE;
    }
}
