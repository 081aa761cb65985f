package dev.tendigit.core.spi.machine;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.program.Listing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The named parts of a machine's state. A machine passes each part through here and keeps what comes back, so that one
 * description serves both to take a snapshot and to restore it.
 */
public final class StateFields {
    /** Makes the exception for a bad field, so that a file's reader can add its line. */
    public interface Refusal {
        InputException of(String field, String cause);
    }

    private final MachineModel model;
    private final Map<String, Object> values;
    private final Refusal refusal;
    private final boolean restoring;

    private StateFields(MachineModel model, Map<String, Object> values, boolean restoring, Refusal refusal) {
        this.model = model;
        this.refusal = refusal;
        this.values = values;
        this.restoring = restoring;
    }

    static StateFields savingTo(MachineModel model, Map<String, Object> values) {
        return new StateFields(model, values, false, (field, cause) -> new InputException(cause));
    }

    static StateFields restoringFrom(MachineModel model, Map<String, Object> values, Refusal refusal) {
        return new StateFields(model, values, true, refusal);
    }

    boolean restoring() {
        return restoring;
    }

    public boolean flag(String name, boolean value) {
        return exchange(name, value, Boolean.class, "true or false");
    }

    public int integer(String name, int value, int least, int most) {
        return within(name, exchange(name, value, Integer.class, "a whole number"), least, most);
    }

    public List<Integer> integers(String name, List<Integer> value, int longest, int least, int most) {
        List<?> list = exchange(name, List.copyOf(value), List.class, "a list");
        require(list.size() <= longest, name, "is too long");
        List<Integer> integers = new ArrayList<>();
        for (Object element : list) {
            integers.add(within(name, element, least, most));
        }
        return integers;
    }

    public String text(String name, String value) {
        return exchange(name, value, String.class, "text");
    }

    /** Text that is left out when it is empty. */
    String rareText(String name, String value) {
        return (restoring ? values.containsKey(name) : !value.isEmpty()) ? text(name, value) : "";
    }

    public <E extends Enum<E>> E choice(String name, E value) {
        String chosen = text(name, restoring ? "" : value.name().toLowerCase(Locale.ROOT));
        if (value.name().equalsIgnoreCase(chosen)) {
            return value;
        }
        for (E constant : value.getDeclaringClass().getEnumConstants()) {
            if (constant.name().equalsIgnoreCase(chosen)) {
                return constant;
            }
        }
        throw refusal(name, "cannot be " + InputException.quote(chosen));
    }

    long number(String name, long value) {
        return model.held(decimal(name, exchange(name, Decimal.ofBits(value), Object.class, "a number")))
                .bits();
    }

    /** The registers from {@code first} on. Only those that are not zero are named. */
    void registers(String name, long[] registers, int first) {
        Map<String, Decimal> used = new LinkedHashMap<>();
        for (int n = first; n < registers.length && !restoring; n++) {
            if (registers[n] != Packed.ZERO) {
                used.put(Integer.toString(n), Decimal.ofBits(registers[n]));
            }
        }
        Map<?, ?> named = exchange(name, used, Map.class, "an object");
        if (restoring) {
            Arrays.fill(registers, Packed.ZERO);
            for (Map.Entry<?, ?> register : named.entrySet()) {
                registers[within(name, index(register.getKey()), first, registers.length - 1)] =
                        model.held(decimal(name, register.getValue())).bits();
            }
        }
    }

    Listing program(String name, Listing value) {
        Listing program = exchange(name, value, Listing.class, "a listing");
        require(program.model().equals(value.model()), name, "is for another model");
        return program;
    }

    public void require(boolean holds, String name, String otherwise) {
        if (!holds) {
            throw refusal(name, otherwise);
        }
    }

    private InputException refusal(String name, String cause) {
        return refusal.of(name, "the field " + InputException.quote(name) + " " + cause);
    }

    private <T> T exchange(String name, T value, Class<T> type, String expected) {
        if (!restoring) {
            values.put(name, value);
            return value;
        }
        Object stored = values.get(name);
        if (!type.isInstance(stored)) {
            throw refusal(name, stored == null ? "is missing" : "must be " + expected);
        }
        return type.cast(stored);
    }

    private static Object index(Object key) {
        try {
            return Integer.valueOf(key.toString());
        } catch (NumberFormatException e) {
            return key;
        }
    }

    private int within(String name, Object value, int least, int most) {
        if (value instanceof Integer number && number >= least && number <= most) {
            return number;
        }
        throw refusal(name, "takes " + least + " to " + most + ", not " + InputException.quote(value.toString()));
    }

    private Decimal decimal(String name, Object value) {
        if (value instanceof Decimal number) {
            return number;
        }
        if (value instanceof String text && text.matches("-?\\d\\.\\d{9}E[-+]\\d\\d")) {
            return Decimal.parse(text);
        }
        throw refusal(
                name, "takes numbers written like \"-1.500000000E-03\", not " + InputException.quote(value.toString()));
    }
}
