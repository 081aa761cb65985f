package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.notation.Suggestions;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The top command, which knows the others. */
@Command(
        name = "tendigit",
        header = "A headless HP-29C and HP-65: the same ten digits, with no ROM.",
        synopsisSubcommandLabel = "COMMAND",
        footer = """

                Examples:
                  tendigit run "2 ENTER 3 +"
                  tendigit run -m hp65 "2 ENTER 3 y^x DSP .9"
                  tendigit play mastermind
                  tendigit run --help

                Exit status: 0 done; 1 a test, check or replay failed, or the calculator ended
                in error; 2 bad usage or input; 3 a limit stopped a program.""")
public final class Tendigit extends Subcommand {
    static final List<String> NAMES = List.of(
            "run",
            "repl",
            "script",
            "test",
            "verify",
            "list",
            "check",
            "compare",
            "convert",
            "shrink",
            "translate",
            "codes",
            "play",
            "solve");

    @Option(
            names = {"-V", "--version"},
            description = "Prints the version.")
    boolean version;

    @Override
    int run(Console console) {
        if (version) {
            console.println("tendigit " + version());
            return Status.DONE;
        }
        console.aside(everyCommand().getUsageMessage(Help.Ansi.OFF));
        return Status.BAD_INPUT;
    }

    static String version() {
        return Objects.requireNonNullElse(Tendigit.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    /** Reading a command's annotations takes time, so only the one that is named gets read. */
    public static int execute(Console console, String... args) {
        if (args.length > 0 && args[0].equals("help")) {
            return execute(
                    console,
                    Stream.concat(Arrays.stream(args).skip(1).limit(1), Stream.of("--help"))
                            .toArray(String[]::new));
        }
        boolean named = args.length > 0 && NAMES.contains(args[0]);
        if (!named && args.length > 0 && !args[0].startsWith("-")) {
            throw new InputException("unknown command " + InputException.quote(args[0]) + "; nearest: "
                    + Suggestions.of(args[0], NAMES, 1).get(0));
        }
        Subcommand plain = named ? named(args[0]) : null;
        return plain != null && PlainLine.read(args, plain) ? plain.run(console) : parseAndRun(console, named, args);
    }

    private static int parseAndRun(Console console, boolean named, String... args) {
        CommandLine line = named ? command(args[0]).setCommandName("tendigit " + args[0]) : everyCommand();
        try {
            ParseResult parsed = line.parseArgs(named ? Arrays.copyOfRange(args, 1, args.length) : args);
            if (parsed.isUsageHelpRequested()) {
                console.printVerbatim(line.getUsageMessage(console.hasColour() ? Help.Ansi.ON : Help.Ansi.OFF));
                return Status.DONE;
            }
        } catch (ParameterException e) {
            String cause = String.valueOf(e.getMessage())
                    .replace(" (case-insensitive)", "")
                    .replace("not a long", "not a whole number")
                    .replace("not an int", "not a whole number")
                    .replace("not a double", "not a number");
            throw new InputException(
                    Character.toLowerCase(cause.charAt(0)) + cause.substring(1) + "; see " + line.getCommandName()
                            + " --help",
                    e);
        }
        return line.<Subcommand>getCommand().run(console);
    }

    static CommandLine everyCommand() {
        CommandLine top = new CommandLine(new Tendigit());
        NAMES.forEach(name -> top.addSubcommand(name, command(name)));
        return top;
    }

    static Subcommand named(String name) {
        return switch (name) {
            case "run" -> new RunCommand();
            case "repl" -> new ReplCommand();
            case "script" -> new ScriptCommand();
            case "test" -> new TestCommand();
            case "verify" -> new VerifyCommand();
            case "list" -> new ListCommand();
            case "check" -> new CheckCommand();
            case "compare" -> new CompareCommand();
            case "convert" -> new ConvertCommand();
            case "shrink" -> new ShrinkCommand();
            case "translate" -> new TranslateCommand();
            case "codes" -> new CodesCommand();
            case "play" -> new PlayCommand();
            default -> new SolveCommand();
        };
    }

    static CommandLine command(String name) {
        Subcommand command = named(name);
        return new CommandLine(command)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUnmatchedOptionsArePositionalParams(command instanceof RunCommand
                        || command instanceof CompareCommand
                        || command instanceof ScriptCommand);
    }
}
