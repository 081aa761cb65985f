package dev.tendigit.cli.internal.options;

import java.util.Locale;
import java.util.StringJoiner;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option's value. Picocli's own converters would word a refusal in Java's terms. */
record ValueConverter(Class<?> type) implements ITypeConverter<Object> {
    @Override
    public Object convert(String text) {
        try {
            if (type == Integer.class) {
                return Integer.valueOf(text);
            } else if (type == Long.class) {
                return Long.valueOf(text);
            } else if (type == Double.class) {
                return Double.valueOf(text);
            }
        } catch (NumberFormatException e) {
            throw refusal(
                    text,
                    type == Double.class ? "a number" : text.matches("[-+]?\\d+") ? "in range" : "a whole number");
        }
        return type.isEnum() ? constant(text) : text;
    }

    private Object constant(String text) {
        StringJoiner names = new StringJoiner(" or ");
        for (Object constant : type.getEnumConstants()) {
            String name = ((Enum<?>) constant).name().toLowerCase(Locale.ROOT);
            if (name.equalsIgnoreCase(text)) {
                return constant;
            }
            names.add(name);
        }
        throw refusal(text, names.toString());
    }

    private static TypeConversionException refusal(String text, String wanted) {
        return new TypeConversionException("'" + text + "' is not " + wanted);
    }
}
