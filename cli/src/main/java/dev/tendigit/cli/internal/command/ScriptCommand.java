package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.core.InputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Runs JavaScript. With no script, it reads standard input or offers a prompt.", footer = """

        A script may read its own folder. It has no Java classes, processes, environment
        or network. Arguments after -- go to the script even if they look like options.

        Examples:
          tendigit script -e 'console.log(hp65().press("2 ENTER 3 y^x DSP .9"))'
          tendigit script --timeout 10 --allow-write out search.js 6316""")
final class ScriptCommand extends Subcommand {
    @Option(
            names = {"-e", "--eval"},
            paramLabel = "CODE",
            description = "Runs this code.")
    @Nullable
    String code;

    @Mixin
    ScriptOptions allowed = new ScriptOptions();

    @Parameters(paramLabel = "FILE ARG", description = "The script, or - for standard input; then its args.")
    List<String> words = new ArrayList<>();

    @Override
    int run(Console console) {
        Scripts scripts = new Scripts(console, allowed.permits(console));
        if (code != null) {
            return scripts.runCode(code, words);
        }
        if (words.isEmpty()) {
            return console.isInputTerminal() ? scripts.prompt() : scripts.runFile("-", words);
        }
        if (words.get(0).startsWith("--")) {
            throw new InputException(
                    "unknown option " + InputException.quote(words.get(0)) + "; see tendigit script --help");
        }
        return scripts.runFile(words.get(0), words.subList(1, words.size()));
    }
}
