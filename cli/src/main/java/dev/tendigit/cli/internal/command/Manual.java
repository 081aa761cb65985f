package dev.tendigit.cli.internal.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Run by the build: writes the manual pages and the shell completion from the commands' own help. */
public final class Manual {
    private Manual() {}

    /** Writes into the folder that the one argument names. */
    public static void main(String[] args) throws IOException {
        CommandLine top = Tendigit.everyCommand();
        Path pages = Files.createDirectories(Path.of(args[0], "man", "man1"));
        Files.writeString(
                Files.createDirectories(Path.of(args[0], "completion")).resolve("tendigit.bash"),
                AutoComplete.bash("tendigit", top));
        for (CommandLine command : Stream.concat(Stream.of(top), top.getSubcommands().values().stream())
                .toList()) {
            Files.writeString(pages.resolve(command.getCommandSpec().qualifiedName("-") + ".1"), page(command));
        }
    }

    private static String page(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        StringBuilder page =
                new StringBuilder(".TH " + spec.qualifiedName("-").toUpperCase(Locale.ROOT) + " 1 \"\" Tendigit\n");
        page.append(".SH NAME\n" + roff(spec.qualifiedName("-") + " - " + summary(spec)));
        page.append(".SH SYNOPSIS\n" + roff(command.getHelp().synopsis(0).strip()) + ".SH OPTIONS\n");
        for (ArgSpec arg : spec.args()) {
            String names = arg instanceof OptionSpec option ? String.join(", ", option.names()) + " " : "";
            page.append(".TP\n.B " + roff(names + (arg.arity().max() == 0 ? "" : arg.paramLabel()))
                    + roff(String.join(" ", arg.description())));
        }
        page.append(spec.subcommands().isEmpty() ? "" : ".SH COMMANDS\n");
        spec.subcommands()
                .forEach((name, each) ->
                        page.append(".TP\n.BR tendigit\\-" + name + " (1)\n" + roff(summary(each.getCommandSpec()))));
        return page + ".SH NOTES\n.nf\n"
                + roff(String.join("\n", spec.usageMessage().footer()).strip()) + ".fi\n";
    }

    private static String summary(CommandSpec spec) {
        return String.join(" ", spec.usageMessage().description());
    }

    private static String roff(String text) {
        return text.replace("\\", "\\e")
                        .replace("-", "\\-")
                        .replace("'", "\\(aq")
                        .replaceAll("(?m)^\\.", "\\\\&.") + "\n";
    }
}
