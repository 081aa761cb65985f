package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.notation.Suggestions;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The top command, which knows the others. */
public final class Tendigit extends Subcommand {
    /** The commands, in the order of the help. */
    private enum Name {
        RUN,
        REPL,
        SCRIPT,
        TEST,
        VERIFY,
        LIST,
        CHECK,
        COMPARE,
        CONVERT,
        SHRINK,
        TRANSLATE,
        CODES,
        PLAY,
        SOLVE;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        Subcommand create() {
            return switch (this) {
                case RUN -> new RunCommand();
                case REPL -> new ReplCommand();
                case SCRIPT -> new ScriptCommand();
                case TEST -> new TestCommand();
                case VERIFY -> new VerifyCommand();
                case LIST -> new ListCommand();
                case CHECK -> new CheckCommand();
                case COMPARE -> new CompareCommand();
                case CONVERT -> new ConvertCommand();
                case SHRINK -> new ShrinkCommand();
                case TRANSLATE -> new TranslateCommand();
                case CODES -> new CodesCommand();
                case PLAY -> new PlayCommand();
                case SOLVE -> new SolveCommand();
            };
        }
    }

    static {
        // Picocli would otherwise look for Groovy, and load java.sql and java.time for converters that no option needs.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", ".*");
    }

    private final Option<Boolean> version = flag("-V, --version", "Prints the version.");

    private Tendigit() {
        super("A headless emulator of HP's programmable calculators: the same ten digits, with no ROM.", """
                Examples:
                  tendigit run "2 ENTER 3 +"
                  tendigit run -m hp65 "2 ENTER 3 y^x DSP .9"
                  tendigit play mastermind
                  tendigit run --help

                Exit status: 0 done; 1 a test, check or replay failed, or the calculator ended
                in error; 2 bad usage or input; 3 a limit stopped a program.""");
    }

    @Override
    int run(Console console) {
        if (version.get()) {
            console.println("tendigit "
                    + Objects.requireNonNullElse(Tendigit.class.getPackage().getImplementationVersion(), "unpackaged"));
            return Status.DONE;
        }
        console.printError(everyCommand().getUsageMessage(Help.Ansi.OFF));
        return Status.BAD_INPUT;
    }

    /** Runs the command that the first argument names. Only that one is built, so that it starts soon. */
    public static int execute(Console console, String... args) {
        if (args.length == 0 || args[0].startsWith("-")) {
            Tendigit top = new Tendigit();
            return parseAndRun(top, top.parserWithCommands(), args, console);
        }
        if (args[0].equals("help")) {
            return args.length == 1 ? execute(console, "--help") : execute(console, args[1], "--help");
        }
        Subcommand command = named(args[0]).create();
        return parseAndRun(
                command, command.parser("tendigit " + args[0]), Arrays.copyOfRange(args, 1, args.length), console);
    }

    private static Name named(String word) {
        for (Name name : Name.values()) {
            if (name.word().equals(word)) {
                return name;
            }
        }
        String nearest = Suggestions.nearest(
                word, Arrays.stream(Name.values()).map(Name::word).toList());
        throw new InputException("unknown command " + InputException.quote(word)
                + (nearest.isEmpty() ? "; see tendigit --help" : nearest));
    }

    private static int parseAndRun(Subcommand command, CommandLine parser, String[] args, Console console) {
        ParseResult parsed;
        try {
            parsed = parser.parseArgs(args);
        } catch (ParameterException e) {
            String cause = String.valueOf(e.getMessage());
            throw new InputException(
                    Character.toLowerCase(cause.charAt(0)) + cause.substring(1) + "; see " + parser.getCommandName()
                            + " --help",
                    e);
        }
        if (parsed.isUsageHelpRequested()) {
            console.printVerbatim(parser.getUsageMessage(console.hasColour() ? Help.Ansi.ON : Help.Ansi.OFF));
            return Status.DONE;
        }
        return command.run(console);
    }

    /** The parser of all the commands, for the manual pages and the shell completion. */
    static CommandLine everyCommand() {
        return new Tendigit().parserWithCommands();
    }

    private CommandLine parserWithCommands() {
        CommandLine top = parser("tendigit");
        top.getCommandSpec().usageMessage().synopsisSubcommandLabel("COMMAND");
        for (Name name : Name.values()) {
            top.addSubcommand(name.word(), name.create().parser(name.word()));
        }
        return top;
    }
}
