package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.core.InputException;
import dev.tendigit.script.spi.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** What JavaScript is allowed, be it a script or glue. */
final class ScriptOptions {
    @Option(names = "--allow-read", paramLabel = "DIR", description = "Lets JavaScript read files in this folder too.")
    List<String> readable = new ArrayList<>();

    @Option(names = "--allow-write", paramLabel = "DIR", description = "Lets it read and write files in this folder.")
    List<String> writable = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Stops a script, or a step of glue, after this long.")
    String timeout = "0";

    Script.Permits permits(Console console) {
        Matcher limit =
                Pattern.compile("(\\d{1,9}(?:\\.\\d*)?|\\.\\d+)(ms|s|m)?").matcher(timeout);
        if (!limit.matches()) {
            throw new InputException(
                    "--timeout takes seconds, such as 10 or 0.5, unlike " + InputException.quote(timeout));
        }
        double seconds = Double.parseDouble(limit.group(1))
                * ("ms".equals(limit.group(2)) ? 0.001 : "m".equals(limit.group(2)) ? 60 : 1);
        return new Script.Permits(new UserFiles(console), readable, writable, seconds);
    }

    boolean isGiven() {
        return !readable.isEmpty() || !writable.isEmpty() || !timeout.equals("0");
    }
}
