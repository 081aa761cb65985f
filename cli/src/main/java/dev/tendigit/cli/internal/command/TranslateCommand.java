package dev.tendigit.cli.internal.command;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.workshop.Translation;
import dev.tendigit.workshop.spi.RewritingReport;
import dev.tendigit.workshop.spi.TranslationReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Ports a program to another model.", footer = """

        OUT's extension chooses the model. By default the entries are the first label
        and those that no step refers to.

        Examples:
          tendigit translate gcd.29c gcd.65
          tendigit translate -m hp65 primes primes.txt --to hp29c --entry A --entry B""")
final class TranslateCommand extends RewritingCommand {
    @Option(
            names = "--to",
            paramLabel = "MODEL",
            description = "The model to port to, where OUT's extension does not tell.")
    @Nullable
    String to;

    @Override
    RewritingReport rewrite(Program program) {
        Model target = to != null
                ? Model.named(to)
                : Formats.modelFor(out)
                        .orElseThrow(() -> new InputException(
                                out + ": this name does not tell the model; add --to " + MachineModel.ids()));
        try {
            return new TranslationReport(Translation.of(program, target, entries));
        } catch (InputException refusal) {
            throw refusal.map(fault -> fault.at(Location.of(in)));
        }
    }
}
