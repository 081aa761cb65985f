package dev.tendigit.cli.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a command line that is plainly right without Picocli, which takes longer to start than most commands take in all.
 * It goes by the {@link OptionIndex}. Anything else, from {@code --help} to a mistake, is left to Picocli.
 */
final class PlainLine {
    static final String INDEX = "options.txt";

    /** Stands in the index for the words that follow no option. */
    static final String WORDS = "*";

    private final String index;
    private final String[] args;
    private final Subcommand command;

    private PlainLine(String index, String[] args, Subcommand command) {
        this.index = index;
        this.args = args;
        this.command = command;
    }

    /** Fills in the command that the first argument names. If this gives false, the command is spoilt. */
    static boolean read(String[] args, Subcommand command) {
        try (InputStream index = PlainLine.class.getResourceAsStream(INDEX)) {
            return index != null && new PlainLine(new String(index.readAllBytes(), UTF_8), args, command).read();
        } catch (IOException | ReflectiveOperationException | NumberFormatException notPlain) {
            return false;
        }
    }

    private boolean read() throws ReflectiveOperationException {
        Slot words = slot(WORDS);
        int count = 0;
        for (int i = 1; i < args.length; i++) {
            boolean option = isOption(args[i]);
            Slot slot = option ? slot(args[i]) : words;
            if (slot == null) {
                return false;
            }
            count += option ? 0 : 1;
            if (slot.field.getType() == boolean.class) {
                slot.field.set(slot.owner, true);
            } else if ((option && (++i == args.length || isOption(args[i]))) || !slot.take(args[i])) {
                return false;
            }
        }
        return words != null && (count == 1 || words.field.getType() == List.class);
    }

    private static boolean isOption(String arg) {
        return arg.length() > 1 && arg.charAt(0) == '-';
    }

    private @Nullable Slot slot(String option) throws ReflectiveOperationException {
        String key = "\n" + args[0] + "\t" + option + "\t";
        int at = index.indexOf(key);
        if (at < 0 || option.indexOf('\t') >= 0) {
            return null;
        }
        Slot slot = null;
        for (String name :
                index.substring(at + key.length(), index.indexOf('\n', at + 1)).split(" ", -1)) {
            Object owner = slot == null ? command : slot.field.get(slot.owner);
            slot = new Slot(owner, owner.getClass().getDeclaredField(name));
            slot.field.setAccessible(true);
        }
        return slot;
    }

    private record Slot(Object owner, Field field) {
        boolean take(String text) throws IllegalAccessException {
            Object value = convert(text, field.getType());
            if (value != null) {
                field.set(owner, value);
            }
            return value != null;
        }

        private @Nullable Object convert(String text, Class<?> type) throws IllegalAccessException {
            if (type == List.class) {
                List<Object> longer = new ArrayList<>((List<?>) field.get(owner));
                longer.add(text);
                return longer;
            }
            if (type == long.class) {
                return Long.valueOf(text);
            }
            for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
                if (((Enum<?>) constant).name().equalsIgnoreCase(text)) {
                    return constant;
                }
            }
            return type == String.class ? text : null;
        }
    }
}
