package dev.tendigit.script.internal;

import dev.tendigit.core.Outcome;
import dev.tendigit.formats.spi.json.MachineReading;
import dev.tendigit.workshop.sweep.Case;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.jspecify.annotations.Nullable;

/**
 * One state of a sweep, which a script takes for an object of its own. The interpreter would need longer to build a real
 * one than the host needs to run its case, so a field is put into words only when it is read.
 */
final class CaseState implements ProxyObject {
    private static final String VALUES = "for";
    private static final List<String> FIELDS =
            Stream.concat(Stream.of(VALUES), MachineReading.FIELDS.stream()).toList();
    private static final Set<String> IS_FIELD = new HashSet<>(FIELDS);

    private final List<String> names;
    private final List<String> values;
    private final Outcome outcome;
    private final MachineReading machine;

    /** The objects that the script has been given, and whatever it has assigned. */
    private @Nullable Map<String, @Nullable Object> held;

    /** Whether that is all that there is, as it is once the script has changed anything. */
    private boolean whole;

    CaseState(List<String> names, Case each) {
        this.names = names;
        values = each.values();
        outcome = each.outcome();
        machine = new MachineReading(each.calculator(), outcome.display());
    }

    @Override
    public @Nullable Object getMember(String name) {
        if (held != null && held.containsKey(name)) {
            return held.get(name);
        }
        Object field = name.equals(VALUES) ? named() : machine.field(name, outcome);
        if (field instanceof Map<?, ?> object) {
            Map<String, Object> members = new LinkedHashMap<>();
            object.forEach((key, value) -> members.put(key.toString(), value));
            return hold(name, ProxyObject.fromMap(members));
        }
        if (field instanceof List<?> list) {
            return hold(name, new Elements(new ArrayList<>(list)));
        }
        return field instanceof Optional<?> optional ? optional.orElse(null) : field;
    }

    private Map<String, String> named() {
        Map<String, String> named = new LinkedHashMap<>();
        names.forEach(name -> named.put(name, values.get(named.size())));
        return named;
    }

    private Object hold(String name, Object value) {
        held = held == null ? new LinkedHashMap<>(4) : held;
        held.put(name, value);
        return value;
    }

    private Map<String, @Nullable Object> whole() {
        if (held == null || !whole) {
            Map<String, @Nullable Object> all = new LinkedHashMap<>();
            FIELDS.forEach(name -> all.put(name, getMember(name)));
            held = all;
            whole = true;
        }
        return held;
    }

    @Override
    public Object getMemberKeys() {
        return ProxyArray.fromArray((whole ? whole().keySet() : FIELDS).toArray());
    }

    @Override
    public boolean hasMember(String name) {
        return whole ? whole().containsKey(name) : IS_FIELD.contains(name);
    }

    @Override
    public void putMember(String name, Value value) {
        whole().put(name, value);
    }

    @Override
    public boolean removeMember(String name) {
        whole().remove(name);
        return true;
    }

    /** A list that a script can sort, lengthen and shorten as it would an array. */
    record Elements(List<@Nullable Object> list) implements ProxyArray {
        @Override
        public @Nullable Object get(long index) {
            if (index < 0 || index >= list.size()) {
                // Only this very exception reads as undefined.
                throw new ArrayIndexOutOfBoundsException();
            }
            return list.get((int) index);
        }

        @Override
        public void set(long index, Value value) {
            while (list.size() <= index) {
                list.add(null);
            }
            list.set(Math.toIntExact(index), value);
        }

        @Override
        public boolean remove(long index) {
            list.remove(Math.toIntExact(index));
            return true;
        }

        @Override
        public long getSize() {
            return list.size();
        }
    }
}
