package dev.tendigit.cli.internal.options;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * A command, or some options that several commands share. Each option is a field, made by one of the methods here from
 * its syntax, such as {@code "-p, --program FILE"}, and its help. The help lists them in the order of the fields.
 */
public abstract class OptionGroup {
    private final List<ArgSpec> declared;
    private final List<ArgSpec> listedLast;

    protected OptionGroup() {
        declared = new ArrayList<>();
        listedLast = new ArrayList<>();
    }

    /** Options that become part of another group. */
    protected OptionGroup(OptionGroup owner) {
        declared = owner.declared;
        listedLast = owner.listedLast;
    }

    protected final Option<Boolean> flag(String names, String help) {
        return this.<Boolean>add(OptionSpec.builder(split(names))
                        .arity("0")
                        .type(Boolean.class)
                        .description(help)
                        .build())
                .byDefault(false);
    }

    protected final Option<String> text(String syntax, String help) {
        return add(valued(syntax, help).type(String.class).build());
    }

    /** An option that may be repeated. */
    protected final Option<List<String>> texts(String syntax, String help) {
        return this.<List<String>>add(valued(syntax, help)
                        .type(List.class)
                        .auxiliaryTypes(String.class)
                        .build())
                .byDefault(List.of());
    }

    /** An option that takes an Integer, a Long, a Double or an enum. */
    protected final <T> Option<T> value(Class<T> type, String syntax, String help) {
        return add(valued(syntax, help)
                .type(type)
                .converters(new ValueConverter(type))
                .build());
    }

    /** An option that takes a model's id. In its help, {@code ${COMPLETION-CANDIDATES}} stands for the ids. */
    protected final Option<String> modelId(String syntax, String help) {
        return add(valued(syntax, help)
                .type(String.class)
                .completionCandidates(new ModelIds())
                .build());
    }

    /** The next positional parameter, which is required. */
    protected final <T> Option<T> parameter(Class<T> type, String label, String help) {
        return add(positional(label, help)
                .index(Integer.toString(positionals()))
                .arity("1")
                .required(true)
                .type(type)
                .converters(new ValueConverter(type))
                .build());
    }

    /** All the positional parameters. The label is shown as it is written. */
    protected final Option<List<String>> parameters(String label, String help) {
        return this.<List<String>>add(positional(label, help)
                        .index("0..*")
                        .arity("0..*")
                        .hideParamSyntax(true)
                        .type(List.class)
                        .auxiliaryTypes(String.class)
                        .build())
                .byDefault(List.of());
    }

    /** Moves the option that has just been declared to the end of the help. */
    protected final <T> Option<T> last(Option<T> option) {
        listedLast.add(declared.remove(declared.size() - 1));
        return option;
    }

    /** Whether the command line has this option, which the command need not have. */
    protected final boolean isGiven(String name) {
        OptionSpec option = declared.get(0).command().findOption(name);
        return option != null && option.getValue() != null;
    }

    /** Hands the whole command's options to Picocli, with {@code --help} among them. */
    protected final CommandSpec toSpec() {
        CommandSpec spec = CommandSpec.create();
        for (ArgSpec arg : declared) {
            spec.add(arg);
        }
        spec.add(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Prints this help.")
                .build());
        for (ArgSpec arg : listedLast) {
            spec.add(arg);
        }
        return spec;
    }

    private static OptionSpec.Builder valued(String syntax, String help) {
        int label = syntax.lastIndexOf(' ');
        return OptionSpec.builder(split(syntax.substring(0, label)))
                .paramLabel(syntax.substring(label + 1))
                .arity("1")
                .description(help);
    }

    private static PositionalParamSpec.Builder positional(String label, String help) {
        return PositionalParamSpec.builder().paramLabel(label).description(help);
    }

    private static String[] split(String names) {
        return names.replace(",", "").split(" ", -1);
    }

    private int positionals() {
        int count = 0;
        for (ArgSpec arg : declared) {
            count += arg.isPositional() ? 1 : 0;
        }
        return count;
    }

    private <T> Option<T> add(ArgSpec arg) {
        declared.add(arg);
        return new Option<>(arg);
    }
}
