package dev.tendigit.cli.internal.command;

import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Run by the build: writes down for {@link PlainLine} which field each option sets, from the commands' annotations. A row
 * is a command, an option, and the fields that lead to it. Whatever asks more of Picocli than that is left out.
 */
public final class OptionIndex {
    /** The attributes that have no bearing on how a line is read. */
    private static final Set<String> HARMLESS =
            Set.of("names", "description", "paramLabel", "order", "hidden", "completionCandidates");

    /** Those that matter only to a line that has the option. */
    private static final Set<String> LOCAL = Set.of("converter", "split", "arity", "fallbackValue");

    private final String command;
    private final List<String> rows = new ArrayList<>();
    private int positionals;
    private boolean plain = true;

    private OptionIndex(String command) {
        this.command = command;
    }

    /** Writes into the folder of classes that the one argument names. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        StringBuilder text = new StringBuilder("# Written by the build, from the commands' annotations.\n");
        for (String name : Tendigit.NAMES) {
            OptionIndex index = new OptionIndex(name);
            index.add(Tendigit.named(name).getClass(), "");
            if (index.plain && index.positionals == 1) {
                index.rows.forEach(text::append);
            }
        }
        Files.writeString(
                Path.of(args[0], OptionIndex.class.getPackageName().replace('.', '/'), PlainLine.INDEX), text);
    }

    private void add(Class<?> options, String path) throws ReflectiveOperationException {
        plain &= Set.of(Object.class, Subcommand.class).contains(options.getSuperclass());
        for (Method method : options.getDeclaredMethods()) {
            plain &= method.getAnnotations().length == 0;
        }
        for (Field field : options.getDeclaredFields()) {
            for (Annotation annotation : field.getAnnotations()) {
                if (annotation instanceof Mixin) {
                    add(field.getType(), path + field.getName() + " ");
                } else if (annotation instanceof Option option) {
                    add(field, path, annotation, option.names());
                } else {
                    positionals++;
                    plain &= annotation instanceof Parameters;
                    add(field, path, annotation, PlainLine.WORDS);
                }
            }
        }
    }

    private void add(Field field, String path, Annotation annotation, String... names)
            throws ReflectiveOperationException {
        boolean simple = field.getType() != List.class
                || field.getGenericType().getTypeName().equals("java.util.List<java.lang.String>");
        for (Method attribute : annotation.annotationType().getDeclaredMethods()) {
            if (!HARMLESS.contains(attribute.getName())
                    && !Objects.deepEquals(attribute.invoke(annotation), attribute.getDefaultValue())) {
                simple = false;
                plain &= LOCAL.contains(attribute.getName());
            }
        }
        for (String name : simple ? names : new String[0]) {
            rows.add(command + "\t" + name + "\t" + path + field.getName() + "\n");
        }
    }
}
