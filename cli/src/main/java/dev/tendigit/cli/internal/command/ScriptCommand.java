package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.core.InputException;
import java.util.List;

/** {@code tendigit script}. */
final class ScriptCommand extends Subcommand {
    private final Option<String> code = text("-e, --eval CODE", "Runs this code.");
    private final ScriptOptions allowed = new ScriptOptions(this);
    private final Option<List<String>> parameters =
            parameters("[FILE [ARG...]]", "The script, or - for standard input; then its args.");

    ScriptCommand() {
        super("Runs JavaScript. With no script, it reads standard input or offers a prompt.", """
                A script may read its own folder. It has no Java classes, processes, environment
                or network. Arguments after -- go to the script even if they look like options.

                Examples:
                  tendigit script -e 'console.log(hp65().press("2 ENTER 3 y^x DSP .9"))'
                  tendigit script --timeout 10 --allow-write out search.js 6316""");
    }

    @Override
    boolean takesAnyWord() {
        return true;
    }

    @Override
    int run(Console console) {
        List<String> words = parameters.get();
        Scripts scripts = new Scripts(console, allowed.permissions(console));
        if (code.isGiven()) {
            return scripts.runCode(code.get(), words);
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
