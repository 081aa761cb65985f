package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.options.OptionGroup;
import dev.tendigit.core.InputException;
import dev.tendigit.script.spi.Script;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What JavaScript is allowed, be it a script or glue. */
final class ScriptOptions extends OptionGroup {
    final Option<List<String>> readable = texts("--allow-read DIR", "Lets JavaScript read files in this folder too.");
    final Option<List<String>> writable = texts("--allow-write DIR", "Lets it read and write files in this folder.");
    final Option<String> timeout = text("--timeout SECONDS", "Stops a script, or a step of glue, after this long.")
            .byDefault("0");

    ScriptOptions(OptionGroup owner) {
        super(owner);
    }

    Script.Permissions permissions(Console console) {
        Matcher limit =
                Pattern.compile("(\\d{1,9}(?:\\.\\d*)?|\\.\\d+)(ms|s|m)?").matcher(timeout.get());
        if (!limit.matches()) {
            throw new InputException(
                    "--timeout takes seconds, such as 10 or 0.5, unlike " + InputException.quote(timeout.get()));
        }
        double seconds = Double.parseDouble(limit.group(1))
                * ("ms".equals(limit.group(2)) ? 0.001 : "m".equals(limit.group(2)) ? 60 : 1);
        return new Script.Permissions(new UserFiles(console), readable.get(), writable.get(), seconds);
    }

    boolean isGiven() {
        return !readable.get().isEmpty()
                || !writable.get().isEmpty()
                || !timeout.get().equals("0");
    }
}
