package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.workshop.RewritingReport;
import dev.tendigit.workshop.Translation;
import dev.tendigit.workshop.translate.TranslationReport;

/** {@code tendigit translate}. */
final class TranslateCommand extends RewritingCommand {
    private final Option<String> to =
            modelId("--to MODEL", "The model to port to, where OUT's extension does not tell.");

    TranslateCommand() {
        super("Ports a program to another model.", """
                OUT's extension chooses the model. By default the entries are the first label
                and those that no step refers to.

                Examples:
                  tendigit translate gcd.29c gcd.65
                  tendigit translate -m hp65 primes primes.txt --to hp29c --entry A --entry B""");
    }

    @Override
    RewritingReport rewrite(Program program) {
        Model target = to.isGiven()
                ? Model.named(to.get())
                : Formats.modelFor(out.get())
                        .orElseThrow(() -> new InputException(
                                out.get() + ": this name does not tell the model; add --to " + MachineModel.ids()));
        try {
            return new TranslationReport(program.model(), Translation.of(program, target, entries.get()));
        } catch (InputException refusal) {
            throw refusal.map(fault -> fault.at(Location.of(in.get())));
        }
    }
}
