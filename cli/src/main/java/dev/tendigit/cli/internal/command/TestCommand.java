package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.features.spi.gherkin.Phrasebook;
import dev.tendigit.features.spi.gherkin.Suite;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Runs Gherkin features. With no path, it runs the built-in suite.", footer = """

        Examples:
          tendigit test --steps
          tendigit test --tags "@hp65 and not @games"
          tendigit test my-features --report html:report.html""")
final class TestCommand extends Subcommand {
    @Option(names = "--tags", paramLabel = "EXPRESSION", description = "Runs only the scenarios whose tags match.")
    List<String> tags = new ArrayList<>();

    @Option(
            names = "--name",
            paramLabel = "PATTERN",
            description = "Runs only the scenarios whose names have this regular expression in them.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--report",
            paramLabel = "KIND:FILE",
            description = "Also writes a report: html:FILE or junit:FILE.")
    List<String> reports = new ArrayList<>();

    @Option(names = "--steps", description = "Prints the vocabulary, with an example of each step.")
    boolean steps;

    @Parameters(paramLabel = "PATH", description = "Feature files, or folders of them.")
    List<String> paths = new ArrayList<>();

    @Override
    int run(Console console) {
        if (!steps) {
            Suite suite = new Suite(new UserFiles(console), paths, tags, names, reports);
            TerminalReport report = new TerminalReport(console);
            suite.run(report);
            int status = report.summarise();
            suite.writeReports();
            return status;
        }
        Phrasebook.phrases().forEach((topic, phrases) -> {
            console.println(console.paint(Style.BOLD, topic));
            phrases.forEach(phrase -> console.print("  " + phrase.pattern() + "\n"
                    + console.paint(Style.DIM, phrase.example().indent(6))));
            console.println("");
        });
        console.println(
                "A {place} is X, Y, Z, T, LAST X, or a register such as \"register 13\". A stack is given from X to T.");
        return Status.DONE;
    }
}
